import "./parts.css";

export { useAddress } from "./address";
export { tried, useAttempt } from "./attempt";
export { Confirm, Dialog } from "./Dialog";
export { DropZone, FileButton } from "./FileInput";
export { binder, Checkbox, Form, NumberField, SelectField } from "./fields";
export { bytesOf, download } from "./files";
export { Advice, Message } from "./Message";
export { plain } from "./messages";
export { ErrorNotice, Notice, Sign, type Tone } from "./Notice";
export { PageHeading } from "./PageHeading";
export { SavedItem } from "./SavedItem";
export { count, day, listed, sentence, stemOf, when } from "./words";
