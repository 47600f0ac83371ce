//! Within the limits, a long part that many short ones refer to costs no more than their sum.

use crate::capped;
use crate::common::{Run, Sandbox};

const RDF: &str = r#"<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns:dc="http://purl.org/dc/elements/1.1/">"#;

/// `pattern` so many times, with a number for each `@`.
pub fn numbered(pattern: &str, count: usize) -> String {
    (0..count).map(|number| pattern.replace('@', &number.to_string())).collect()
}

fn answer(line: &str, file: &str) -> Run {
    let sandbox = Sandbox::new();
    sandbox.write("f.spp", file);
    capped::run(&sandbox, 96, line, ["", ""])
}

#[test]
fn packs() {
    let long = "a".repeat(1_000_000);
    let dates = numbered(" xmlns:a@='http://purl.org/dc/terms/' a@:date='x' b@:about='#p'", 50_000);
    for rest in [
        format!("<{long}><b/>{}", "</x><b/>".repeat(20_000)),
        format!("{RDF}<rdf:Description rdf:about='#{long}'>{}", "<dc:title>T</dc:title>".repeat(20_000)),
        format!("{RDF}<rdf:Description{dates}/>"),
    ] {
        answer("spp validate f.spp --threads 1", &format!("<puzzlePack>{rest}"))
            .exits(1)
            .prints("xml-syntax");
    }
}

#[test]
fn a_heading_above_many_scores() {
    let file = format!("name,score,{}\n{}", "h".repeat(100_000), "Ann,1,x\n".repeat(5000));
    answer("scores import t.json f.spp --game Comet --order highest", &file).exits(0).prints("5,000");
}
