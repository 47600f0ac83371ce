//! Variants that a file of no known format declares.

use serde_json::json;

use crate::samples::*;

#[test]
fn a_line_declares_the_variant_of_its_record_or_of_the_puzzles_below() {
    for (file, line) in [
        (format!("- puzzle: {ONE}\n  type: diagonal\n- puzzle: {TWO}\n  type: classic\n"), 1),
        (format!("- type: Sudoku X\n  puzzle: {ONE}\n- puzzle: {TWO}\n"), 2),
        (format!("# Variant: diagonal\n# Rules: as usual\n{ONE}\n# Variant: none\n{TWO}\n"), 3),
        (format!("puzzle: {ONE}\ndiagonal: true\n\npuzzle: {TWO}\ndiagonal: false\n"), 1),
        (format!("{TWO}\n\nType: X\n{}", bare_rows(ONE)), 4),
    ] {
        rejects(&file, &[TWO], "unsupported-variant", line, "a diagonal puzzle");
    }
    let many = Reading::of(format!("# Type: killer\n{}", format!("{ONE}\n").repeat(9))).unwrap();
    assert_eq!((many.found.len(), many.rejected.len()), (0, 9));
    let footer = Reading::of(format!("{ONE}\n{TWO}\n\nType: killer\n")).unwrap_err();
    assert_eq!((footer.code(), footer.diagnostic().place.unwrap().line), ("unsupported-variant", 4));
    reads(format!("Symmetry: diagonal\nType: 9 x 9\nDiagonal: 1 puzzle\n{ONE}\n"), &[ONE]);
}

#[test]
fn columns_and_keys_declare_variants_in_the_same_words() {
    for (key, value, classic, what) in [
        ("variant", json!("Anti-Knight"), json!("classic"), "anti-knight"),
        ("type", json!("thermo"), json!("Default9x9"), "thermometer"),
        ("isDiagonal", json!(true), json!(false), "diagonal"),
        ("rules", json!("Digits rise along thermometers."), json!("Fill each box."), "thermometer"),
    ] {
        let table = format!("puzzle,{key}\n{ONE},{value}\n{TWO},{classic}\n");
        rejects(&table, &[TWO], "unsupported-variant", 2, what);
        let flat = json!([{"puzzle": ONE, key: value}, {"puzzle": TWO, key: classic}]);
        let nested =
            json!([{"puzzle": ONE, "meta": {key: value}}, {"puzzle": TWO, "constraints": {key: classic}}]);
        for document in [flat, nested] {
            rejects(&document.to_string(), &[TWO], "unsupported-variant", 1, what);
        }
    }
    let link = format!("https://www.sudokuwiki.org/sudokux.aspx?bd={}", zeros(ONE));
    rejects(&link, &[], "unsupported-variant", 1, "diagonal");
}
