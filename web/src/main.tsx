import "./styles/tokens.css";
import "./styles/base.css";
import { render } from "preact";
import { Site } from "./shell/Site";

const root = document.getElementById("site");
if (root) render(<Site />, root);
