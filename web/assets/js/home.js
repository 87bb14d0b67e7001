// The first page.

import { forgetAll } from "./tab.js";

// A child has just left or erased a story, and the next one may use this tab.
if (new URLSearchParams(location.search).has("farewell")) forgetAll();
