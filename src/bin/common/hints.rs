//! The library's hints, worded with the commands' flags and verbs.

use std::path::Path;

use parlour::diagnostic::{Action, Diagnostic};
use parlour::words::shell_word;

use super::files;

/// The help of `diagnostic`, and how its action is taken here for the file `path`.
pub fn help(path: Option<&Path>, diagnostic: &Diagnostic) -> Option<String> {
    let is_piped = |path: &Path| path == files::name(Path::new("-"));
    let file = path.map_or("FILE".into(), |path| if is_piped(path) { "-".into() } else { shell_word(path) });
    let is_pack =
        path.and_then(Path::extension).is_some_and(|extension| extension.eq_ignore_ascii_case("spp"));
    let how = match diagnostic.action {
        // A pack must declare its encoding, so `spp validate --encoding` does not apply to it.
        Some(Action::ChooseEncoding) if is_pack => "; `spp fmt --encoding NAME FILE` saves it as UTF-8",
        action => action.map_or("", how_to),
    };
    Some(diagnostic.help.clone()? + &how.replace("FILE", &file))
}

/// The end of a sentence that has suggested `action`.
pub fn how_to(action: Action) -> &'static str {
    match action {
        Action::Fix => "; `spp validate --fix` or `spp fmt` fixes it",
        Action::Convert => ", as in `spp convert FILE -o NAME.spp`",
        Action::Unpack => ", as in `spp unpack FILE -o FOLDER`",
        Action::AddPuzzles => "; `spp add` adds puzzles",
        Action::EditCredits => "; `spp meta` writes credits",
        Action::GiveCredits => ", with --creator and --rights, or afterwards with `spp meta`",
        Action::Rate => "; `spp rate` suggests ratings, and writes them with --write",
        Action::ChooseRating => ", with --rating N",
        Action::Build => "; `spp build` drops repeats, and makes a pack for each level",
        Action::SkipInvalid => " with --skip-invalid",
        Action::LargerPacks => ", with --per-pack",
        Action::NameEdition => ", with --edition",
        Action::LoosenOrder => ", with --patience",
        Action::TakeAllFiles => ", with --all",
        Action::WidenSearch => "; see --rating, --symmetry none and --patience",
        Action::ChoosePuzzles => ", with --puzzles",
        Action::ChooseFormat => ", with --to",
        Action::WriteFolder => ", with `spp convert -o FOLDER/` and --to",
        Action::ListRules => "; `spp explain` lists the rules",
        Action::ChooseEncoding => "; --encoding names it",
        Action::ChoosePaper => "; see --paper",
        Action::ChoosePerPage => ", with --per-page",
        Action::ChooseSpine => ", as in --spine 0.45in or --spine 11.4mm",
        Action::ChooseLanguage => ", with --language; `spp language en` prints one to translate",
        Action::AddFont => ", with --font",
        Action::Replace => ", with --force",
        Action::TrustIssuer => ", with --trust",
        Action::MergeInto => ", by naming it among the tables too",
        Action::CreateTable => " with `scores new FILE --game NAME`",
        Action::Repair => " with `scores repair FILE -o repaired.json`",
        Action::AddRecord => ", with `scores verify` or `scores add --record`",
        Action::ChooseGame => " with --game",
        Action::ChooseOrder => " with --order lowest or --order highest",
        Action::ChooseUnit => ", as in --unit seconds or --unit moves",
        Action::ChooseSettings => {
            ", with --game NAME, --order lowest or --order highest, and --unit seconds or another unit"
        }
        Action::ChooseCategory => ", made with --category",
        Action::ChooseGroup => " with --group",
        Action::ChooseColumns => " with --player-column and --value-column",
        Action::ChoosePlayerColumn => " with --player-column",
        Action::ChooseValueColumn => " with --value-column",
        Action::ChooseDateColumn => " with --date-column",
        Action::ChooseDecimalMark => " with --decimal point or --decimal comma",
        Action::ChooseDateOrder => " with --dates day-first or --dates month-first",
        Action::TakeEqualRowsAsNew => ", with --equal-rows new",
        Action::TakeEqualRowsAsKnown => ", with --equal-rows known",
        Action::MergeOrAdd => ", with `scores merge` or `scores add --record`",
        _ => "",
    }
}
