//! Valid puzzles and packs, in any number.

pub const PUZZLE: &str = "7.9....4.......813...516.......7.291...321...421.5.......295...162.......3....4.8";

/// One puzzle relabelled and with its lines reordered, the same each time.
pub fn puzzles(count: usize) -> Vec<String> {
    let mut random = fastrand::Rng::with_seed(9);
    let disguise = |_| {
        let mut digits = *b"123456789";
        random.shuffle(&mut digits);
        let [rows, columns] = [(); 2].map(|()| {
            let mut bands = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
            random.shuffle(&mut bands);
            bands.iter_mut().for_each(|band| random.shuffle(band));
            bands.concat()
        });
        let cell = |index: usize| match PUZZLE.as_bytes()[rows[index / 9] * 9 + columns[index % 9]] {
            b'.' => '.',
            digit => char::from(digits[usize::from(digit - b'1')]),
        };
        (0..81).map(cell).collect()
    };
    (0..count).map(disguise).collect()
}

/// A pack of rating 1, with Dublin Core `credits` if there are any.
pub fn pack(puzzles: &[impl AsRef<str>], credits: &[(&str, &str)]) -> String {
    let mut text =
        String::from("<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<puzzlePack>\n   <puzzles rating=\"1\">\n");
    text.extend(puzzles.iter().map(|puzzle| format!("      <puzzle>{}</puzzle>\n", puzzle.as_ref())));
    text += "   </puzzles>\n";
    if !credits.is_empty() {
        text += r#"<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" "#;
        text += r#"xmlns:dc="http://purl.org/dc/elements/1.1/"><rdf:Description rdf:about="">"#;
        text.extend(credits.iter().map(|(name, value)| format!("<dc:{name}>{value}</dc:{name}>")));
        text += "</rdf:Description></rdf:RDF>\n";
    }
    text + "</puzzlePack>\n"
}
