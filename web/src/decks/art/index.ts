import "./art.css";

export { CardFace } from "./CardFace";
export { middleOf, Part, Paths } from "./Paths";
export { Picture } from "./Picture";
