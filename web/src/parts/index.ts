import "./parts.css";

export { Dialog } from "./Dialog";
export { DropZone, FileButton } from "./FileInput";
export { bytesOf, download } from "./files";
export { ErrorNotice, Notice, Sign, type Tone } from "./Notice";
export { PageHeading } from "./PageHeading";
export { storage, useLeaveWarning, useStored } from "./storage";
export { count, sentence } from "./words";
