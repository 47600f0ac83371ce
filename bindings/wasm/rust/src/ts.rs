//! The types that parameters have in TypeScript. In Rust each is any value, to be read as an `Arg`.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const IMPORTS: &str = include_str!("imports.d.ts");

macro_rules! types {
    ($($name:ident = $typescript:tt,)*) => {
        #[wasm_bindgen]
        extern "C" {
            $(#[wasm_bindgen(typescript_type = $typescript)] pub type $name;)*
        }
    };
}

types! {
    Text = "string",
    Number = "number",
    Source = "Source",
    Sources = "readonly Source[]",
    NamedFiles = "readonly NamedFile[]",
    TextOptions = "options.TextOptions",

    Grid = "sudoku.Grid",
    Grids = "readonly sudoku.Grid[]",
    GenerateOptions = "options.GenerateOptions",

    NewPack = "options.NewPack",
    Format = "packs.Format",
    Changes = "options.Changes",
    CheckOptions = "options.CheckOptions",
    ReadOptions = "options.ReadOptions",
    ConvertOptions = "options.ConvertOptions",
    BookletOptions = "options.BookletOptions",
    ArchiveOptions = "options.ArchiveOptions",

    Context = "options.Context",
    UserOptions = "Pick<options.Context, 'user'>",
    TrustOptions = "options.TrustOptions",
    DealOptions = "options.DealOptions",
    ReplyOptions = "options.ReplyOptions",
    ApplyOptions = "options.ApplyOptions",
    Terms = "options.Terms",
    Addressee = "decks.Addressee",
    Id = "decks.Id",

    NewSettings = "options.NewSettings",
    PartialSettings = "Partial<scores.Settings>",
    Score = "options.Score",
    View = "options.View",
    EntryId = "scores.EntryId",
    ImportOptions = "options.ImportOptions",
    ExportFormat = "scores.ExportFormat",
}
