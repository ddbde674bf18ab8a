import { installHelpers } from "./dom";
import { ageTheEngine } from "./profile";

ageTheEngine();
installHelpers(window);
