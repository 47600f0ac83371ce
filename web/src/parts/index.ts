import "./parts.css";

export { useAddress } from "./address";
export { tried, useAttempt } from "./attempt";
export { Confirm, Dialog } from "./Dialog";
export { DropZone, FileButton } from "./FileInput";
export { bytesOf, download } from "./files";
export { KeptItem } from "./KeptItem";
export { Advice, Message } from "./Message";
export { plain } from "./messages";
export { ErrorNotice, Notice, Sign, type Tone } from "./Notice";
export { PageHeading } from "./PageHeading";
export { count, day, listed, sentence, stemOf, when } from "./words";
