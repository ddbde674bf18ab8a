import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { listen } from "./canvas/gestures";
import { watchSize } from "./canvas/watch-size";

/** The classes for a map's outer element. Old versions of the app have no container queries. */
export function useMapClasses(inNote: boolean): [RefObject<HTMLDivElement>, string] {
  const element = useRef<HTMLDivElement>(null);
  const [breadth, setBreadth] = useState("");
  useLayoutEffect(() => {
    const map = element.current;
    if (!map) return;
    return watchSize(map, () => {
      const width = map.clientWidth;
      if (width) setBreadth(width < 590 ? "wm-map-narrow" : width >= 800 ? "wm-map-wide" : "");
    });
  }, []);
  return [element, `wm-map ${inNote ? "" : "wm-map-tab"} ${breadth}`];
}

const loading = new Set<Promise<unknown>>();

/** Settles once every picture that is on its way has loaded or failed. */
export const picturesLoaded = (): Promise<unknown> => Promise.all(loading);

/** The picture once it has loaded, or "missing". */
export function usePicture(wanted: boolean, address: string | undefined): HTMLImageElement | "missing" | undefined {
  const [loaded, setLoaded] = useState<{ address: string; image: HTMLImageElement | "missing" } | undefined>(undefined);
  useLayoutEffect(() => {
    if (!address) return;
    const image = new Image();
    image.onload = () => setLoaded({ address, image });
    image.onerror = () => setLoaded({ address, image: "missing" });
    const settled = new Promise((settle) => listen(image, { load: settle, error: settle }));
    loading.add(settled);
    void settled.then(() => loading.delete(settled));
    image.src = address;
    return () => void (image.onload = image.onerror = null);
  }, [address]);
  if (!address) return wanted ? "missing" : undefined;
  return loaded?.address === address ? loaded.image : undefined;
}
