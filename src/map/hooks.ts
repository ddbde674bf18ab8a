import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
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

/** The picture once it has loaded, or "missing". */
export function usePicture(wanted: boolean, address: string | undefined): HTMLImageElement | "missing" | undefined {
  const [loaded, setLoaded] = useState<{ address: string; image: HTMLImageElement | "missing" } | undefined>(undefined);
  useEffect(() => {
    if (!address) return;
    const image = new Image();
    image.onload = () => setLoaded({ address, image });
    image.onerror = () => setLoaded({ address, image: "missing" });
    image.src = address;
    return () => void (image.onload = image.onerror = null);
  }, [address]);
  if (!address) return wanted ? "missing" : undefined;
  return loaded?.address === address ? loaded.image : undefined;
}
