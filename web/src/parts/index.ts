import "./parts.css";

export { hasServer, useAddress } from "./address";
export { useAttempt } from "./attempt";
export { Confirm, Dialog } from "./Dialog";
export { DropZone, FileButton } from "./FileInput";
export { binder, Checkbox, Form, NumberField, SelectField } from "./fields";
export { bytesOf, download } from "./files";
export { Advice, Message, plain } from "./Message";
export { ErrorNotice, Notice, Sign, type Tone } from "./Notice";
export { PageHeading } from "./PageHeading";
export { SavedItem } from "./SavedItem";
export { tried } from "./tried";
export { count, day, listed, sentence, stemOf, when } from "./words";
