// The page knows nothing of tours. It sends the engine what the visitor did (state.js), and shows the scenes
// and the words that come back (answer.js). Each of these modules wires up its own part.
import "./settings.js";
import "./answer.js";
import "./board-input.js";
import "./solve.js";
import "./watch.js";
import "./play.js";
import "./paste.js";
import "./save.js";
import "./share.js";
import "./steady.js";
import { arrive, onChange } from "./state.js";

onChange(() => document.body.classList.remove("loading"));
arrive();
