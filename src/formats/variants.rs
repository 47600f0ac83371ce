//! The names by which a file declares that a puzzle has other rules.

/// What a puzzle is called that has something under `key`, if the key can mean nothing else. The key is in lower
/// case, and has only letters and digits.
pub(super) fn of_key(key: &str) -> Option<&'static str> {
    Some(match key.strip_prefix("is").unwrap_or(key) {
        "diagonal" | "diagonals" => "a diagonal puzzle",
        "antiknight" => "an anti-knight puzzle",
        "antiking" => "an anti-king puzzle",
        "nonconsecutive" => "a non-consecutive puzzle",
        "disjointgroups" => "a puzzle with disjoint groups",
        "killercage" | "killercages" | "cages" => "a killer puzzle",
        "littlekillersum" => "a little killer puzzle",
        "jigsaw" | "regionmap" => "a jigsaw puzzle",
        "thermos" | "thermometer" | "thermometers" => "a thermometer puzzle",
        "sandwichsum" => "a sandwich puzzle",
        "extraregion" | "extraregions" => "a puzzle with extra regions",
        "kropki" => "a Kropki puzzle",
        "windoku" => "a windoku puzzle",
        "fogofwar" | "foglight" => "a fog of war puzzle",
        _ => return None,
    })
}

/// The variant that `text`, a puzzle's type or its rules, names.
pub(super) fn named_in(text: &str) -> Option<&'static str> {
    let is_just_x = text.trim_matches(|c: char| !c.is_alphanumeric()) == "X";
    // These name no rule.
    let phrases = ["x-wing", " no diagonal", "diagonal symmetr"];
    let text =
        phrases.iter().fold(format!(" {}", text.to_lowercase()), |text, phrase| text.replace(phrase, ""));
    let words: Vec<&str> = text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).collect();
    let pairs = words.windows(2).find_map(|pair| of_word(&pair.concat()));

    pairs.or_else(|| words.iter().find_map(|word| of_word(if is_just_x { "diagonal" } else { word })))
}

fn of_word(word: &str) -> Option<&'static str> {
    let key = match word.strip_suffix("sudoku").filter(|kind| *kind != "x").unwrap_or(word) {
        "xsudoku" | "sudokux" => "diagonal",
        "killer" | "cage" => "cages",
        "irregular" => "jigsaw",
        "hyper" => "windoku",
        "thermo" => "thermos",
        "knight" => "antiknight",
        "sandwich" => "sandwichsum",
        "samurai" => return Some("a samurai puzzle"),
        "arrow" | "arrows" => return Some("an arrow puzzle"),
        "evenodd" | "oddeven" => return Some("an odd and even puzzle"),
        "xv" | "renban" | "whispers" | "palindrome" => return Some("a puzzle with a further rule"),
        key => key,
    };
    of_key(key)
}
