// Runs every test in one process, so that they share one build and one browser.
import "./solve.test.js";
import "./watch.test.js";
import "./play.test.js";
import "./paste.test.js";
import "./address.test.js";
import "./share.test.js";
import "./access.test.js";
import "./folder.test.js";
