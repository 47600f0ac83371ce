//! `spp draw`, and the pictures that it writes.

use std::io::Cursor;

use parlour::draw::{Format, Options, Picture};
use parlour::sudoku::{self, Candidate, Cell, Digit, Grid};

use crate::common::Sandbox;
use crate::packs::{PUZZLE, pack, puzzles};

/// It needs an X-wing.
const HARD: &str = "1.....569492.561.8.561.924...964.8.1.64.1....218.356.4.4.5...169.5.614.2621.....5";

/// A decoded PNG.
pub struct Image {
    side: usize,
    channels: usize,
    samples: Vec<u8>,
    dpi: u32,
    texts: Vec<(String, String)>,
}

impl Image {
    pub fn of(png: &[u8]) -> Self {
        let mut reader = png::Decoder::new(Cursor::new(png)).read_info().unwrap();
        let mut samples = vec![0; reader.output_buffer_size().unwrap()];
        let frame = reader.next_frame(&mut samples).unwrap();
        assert_eq!(frame.width, frame.height);
        let info = reader.info();
        let dpi = (f64::from(info.pixel_dims.unwrap().xppu) * 0.0254).round() as u32;
        let texts =
            info.utf8_text.iter().map(|text| (text.keyword.clone(), text.get_text().unwrap())).collect();
        Self { side: frame.width as usize, channels: frame.color_type.samples(), samples, dpi, texts }
    }

    fn pixel(&self, x: usize, y: usize) -> &[u8] {
        &self.samples[(y * self.side + x) * self.channels..][..self.channels]
    }

    /// The pixels of a square of this `side`, about a place that is measured in cells. The grid starts at `margin`.
    fn patch(&self, margin: f32, [x, y]: [f32; 2], side: f32) -> Vec<&[u8]> {
        let inked = |along: &usize| self.pixel(self.side / 2 + 20, *along)[0] < 40;
        let (first, last) =
            (((margin * self.side as f32) as usize..).find(inked), (0..self.side).rfind(inked));
        let (first, cell) = (first.unwrap() as f32 + 1.0, (last.unwrap() - first.unwrap() - 2) as f32 / 9.0);
        let span = |at: f32| {
            (first + (at - side / 2.0) * cell) as usize..(first + (at + side / 2.0) * cell) as usize
        };
        span(y).flat_map(|y| span(x).map(move |x| self.pixel(x, y))).collect()
    }

    /// For each cell of a puzzle or a solution, how much ink it has.
    fn ink(&self) -> Vec<usize> {
        let ink = |cell| self.patch(0.0, centre(cell), 0.7).iter().filter(|pixel| pixel[0] < 128).count();
        Cell::all().map(ink).collect()
    }

    /// Which cells hold a digit.
    pub fn filled(&self) -> Vec<bool> {
        self.ink().iter().map(|&ink| ink > 0).collect()
    }

    pub fn text(&self, keyword: &str) -> &str {
        &self.texts.iter().find(|text| text.0 == keyword).unwrap().1
    }
}

fn centre(cell: Cell) -> [f32; 2] {
    [(cell.index() % 9) as f32 + 0.5, (cell.index() / 9) as f32 + 0.5]
}

pub fn clues(puzzle: &str) -> Vec<bool> {
    puzzle.chars().map(|sign| sign != '.').collect()
}

fn as_png(picture: &Picture, size: &str) -> Image {
    let mut options = Options::default();
    (options.format, options.size) = (Format::Png, size.parse().unwrap());
    Image::of(&picture.render(&options).unwrap())
}

fn with_pack(count: usize) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write(
        "A.spp",
        pack(&puzzles(count), &[("creator", "Zoë &lt;script&gt;"), ("rights", "CC0 &amp; more")]),
    );
    sandbox
}

#[test]
fn each_digit_of_a_solution_stands_in_its_cell() {
    let puzzle: Grid = PUZZLE.parse().unwrap();
    let solution = sudoku::Solver::new().solve(&puzzle).unwrap();
    assert_eq!(as_png(&Picture::puzzle(&puzzle), "400").filled(), clues(PUZZLE));
    let image = as_png(&Picture::solution(&puzzle).unwrap(), "400");
    let sampler: Grid = format!("123456789{}", ".".repeat(72)).parse().unwrap();
    let known = as_png(&Picture::puzzle(&sampler), "400");
    for cell in Cell::all() {
        let drawn = image.patch(0.0, centre(cell), 0.6);
        let difference = |&sample: &Cell| -> u32 {
            let pairs = known.patch(0.0, centre(sample), 0.6).into_iter().zip(&drawn);
            pairs.map(|(one, other)| u32::from(one[0].abs_diff(other[0]))).sum()
        };
        let nearest = Cell::all().take(9).min_by_key(difference).unwrap();
        assert_eq!(sampler.get(nearest), solution.get(cell), "{cell}");
        assert_eq!(drawn[0][0] < 255, puzzle.get(cell).is_some(), "the shade of {cell}");
    }
}

#[test]
fn a_png_has_even_cells_and_no_blurred_line() {
    for size in ["100", "257", "600", "1001"] {
        let image = as_png(&Picture::puzzle(&Grid::EMPTY), size);
        let across: Vec<u8> = (0..image.side).map(|x| image.pixel(x, image.side / 2)[0]).collect();
        let down: Vec<u8> = (0..image.side).map(|y| image.pixel(image.side / 2, y)[0]).collect();
        assert_eq!(across, down);
        assert!(image.samples.iter().all(|sample| [0, 115, 255].contains(sample)), "{size}");
        let lines: Vec<&[u8]> = across.chunk_by(u8::eq).filter(|run| run[0] != 255).collect();
        assert_eq!(lines.len(), 10);
        assert!(lines[3].len() > lines[1].len() && lines[0] == lines[9] && lines[1] == lines[8], "{lines:?}");
    }
}

#[test]
fn a_step_shows_the_candidates_before_it_and_marks_what_it_finds() {
    let puzzle: Grid = HARD.parse().unwrap();
    let (steps, pictures) = (sudoku::steps(&puzzle).unwrap(), Picture::steps(&puzzle).unwrap());
    assert!(pictures.iter().map(|picture| picture.step().unwrap()).eq(&steps));
    let index = steps.iter().position(|step| step.technique == sudoku::Technique::XWing).unwrap();
    let (step, image) = (&steps[index], as_png(&pictures[index], "700"));
    let mut known = puzzle;
    steps[..index].iter().flat_map(|step| &step.placements).for_each(|it| known.set(it.cell, Some(it.digit)));

    for cell in Cell::all().filter(|&cell| known.get(cell).is_none()) {
        for digit in Digit::all() {
            let (candidate, key) = (Candidate { cell, digit }, digit.get() - 1);
            let [x, y] = centre(cell);
            let spot = [x + 0.305 * (f32::from(key % 3) - 1.0), y + 0.305 * (f32::from(key / 3) - 1.0)];
            let patch = image.patch(0.04, spot, 0.16);
            let has = |test: fn(&[u8]) -> bool| patch.iter().any(|pixel| test(pixel));
            let is_seen = cell
                .houses()
                .iter()
                .flat_map(|house| house.cells())
                .any(|peer| known.get(peer) == Some(digit));
            let is_open =
                !is_seen && !steps[..index].iter().any(|step| step.eliminations.contains(&candidate));
            assert_eq!(has(|pixel| pixel[1] < 160), is_open, "{candidate:?}");
            assert_eq!(has(|pixel| pixel[0] > 150 && pixel[1] < 90), step.eliminations.contains(&candidate));
            let is_in_pattern = step.cells.contains(&cell) && digit == step.eliminations[0].digit;
            assert_eq!(has(|pixel| pixel[0] < 60 && pixel[2] > 140), is_in_pattern, "{candidate:?}");
        }
    }
}

#[test]
fn a_chain_has_an_arrow_from_each_statement_to_the_next() {
    let sandbox = Sandbox::new();
    let puzzle = "..7.836...397.68..82641975364.19.387.8.367....73.48.6.39.87..267649..1382.863.97.";
    sandbox.write("a.txt", puzzle);
    let steps = sudoku::steps(&puzzle.parse().unwrap()).unwrap();
    let chained: Vec<_> = (1..).zip(&steps).filter(|(_, step)| !step.chains.is_empty()).collect();
    assert!(!chained.is_empty());
    for (number, step) in chained {
        let svg = sandbox.run(&format!("spp draw a.txt --step {number} -o -")).exits(0).stdout;
        let heads = svg.lines().filter(|line| {
            line.contains("#1b4f9c") && line.matches(['L', 'C']).count() == 2 && line.contains('Z')
        });
        let links = step.chains[0].windows(2);
        let between_cells = links.clone().filter(|pair| pair[0].cell != pair[1].cell).count();
        assert!((between_cells..=links.count() + 1).contains(&heads.count()), "{step}");
    }
}

/// Whether the picture has a mark in the chains' and patterns' blue on `candidate`.
fn is_marked(image: &Image, Candidate { cell, digit }: Candidate) -> bool {
    let ([x, y], key) = (centre(cell), digit.get() - 1);
    let spot = [x + 0.305 * (f32::from(key % 3) - 1.0), y + 0.305 * (f32::from(key / 3) - 1.0)];
    image.patch(0.04, spot, 0.16).iter().any(|pixel| pixel[0] < 60 && pixel[2] > 140)
}

#[test]
fn a_step_marks_the_candidates_that_its_sentence_argues_from() {
    let picture =
        |puzzle: &str, step: usize| Picture::steps(&puzzle.parse().unwrap()).unwrap().swap_remove(step - 1);
    let at = |row: usize, column: usize, digit| Candidate {
        cell: Cell::all().nth(row * 9 + column - 10).unwrap(),
        digit: Digit::new(digit).unwrap(),
    };
    let grave =
        picture("....57.....94......2.1..6.5.75...3..6......4.1.....897..47.1.5.....4612...6..2...", 41);
    assert!(grave.step().unwrap().text.contains("r5c4, r8c4 or r9c1 is 9"));
    let image = as_png(&grave, "700");
    assert!(Digit::all().all(|digit| is_marked(&image, at(5, 4, digit.get())) == (digit.get() == 9)));

    // An earlier step of the same pass has removed r5c3=4.
    let chain =
        picture("15..7.2..2....6.3........5.....439.8.........8.965.....7........9.4....5..5.9..62", 54);
    assert!(chain.step().unwrap().text.contains("r5c3=4"));
    assert!(is_marked(&as_png(&chain, "700"), at(5, 3, 4)));
}

#[test]
fn sizes_are_taken_in_each_unit_and_a_png_states_its_resolution() {
    let sandbox = with_pack(1);
    for (flags, side, dpi) in [
        ("--size 300", 300, 96),
        ("--size 300PX --dpi 600", 300, 600),
        ("--size 1in", 300, 300),
        ("--size '25,4 mm' --dpi 150", 150, 150),
        ("--size 2.54cm --dpi 200", 200, 200),
        ("--size 72pt", 300, 300),
    ] {
        sandbox.run(&format!("spp draw A.spp -o a.PNG --force {flags}")).exits(0);
        let image = Image::of(&sandbox.read("a.PNG"));
        assert_eq!((image.side, image.dpi, image.channels), (side, dpi, 1), "{flags}");
        assert_eq!((image.text("Author"), image.text("Title")), ("Zoë <script>", "Sudoku puzzle 1"));
    }
    sandbox.run("spp draw A.spp -o - --size 3.25in").exits(0).prints(r#"width="3.25in" height="3.25in""#);
    sandbox.run("spp draw A.spp -o - --to pdf --size 2in").exits(0).prints("/MediaBox[0 0 144 144]");
    for (flags, code, message) in [
        ("--size 8", 2, "8px is too small"),
        ("--size 5mm", 2, "the least is 2 cm"),
        ("--size 600x400", 2, "is not the side of a picture"),
        ("--size NaNcm", 2, "is not the side of a picture"),
        ("--size 6001", 1, "limit of 6,000 pixels"),
        ("--size 21in", 1, "6,300 pixels"),
        ("--size 3000mm", 1, "limit of 200 cm"),
        ("--dpi 0", 2, "from 30 to 2,400 dpi"),
    ] {
        sandbox.run(&format!("spp draw A.spp -o b.png {flags}")).exits(code).reports(message);
    }
    assert!(!sandbox.path("b.png").exists());
}

#[test]
fn an_svg_needs_no_font_and_keeps_a_credit_as_text() {
    let sandbox = with_pack(2);
    let svg = sandbox
        .run("spp draw A.spp --puzzles 2 --step 1 -o -")
        .exits(0)
        .reports("Step 1, hidden single")
        .stdout;
    let document = roxmltree::Document::parse(&svg).unwrap();
    let elements: Vec<_> = document.root_element().children().filter(|node| node.is_element()).collect();
    assert_eq!(elements[0].text(), Some("Sudoku puzzle 2, step 1: hidden single"));
    let description = elements[1].text().unwrap();
    assert!(
        description.contains("Row 9: ") && description.ends_with("By Zoë <script>. CC0 & more"),
        "{description}"
    );
    assert!(elements[3..].iter().all(|element| element.has_tag_name("path")));

    sandbox.run("spp draw A.spp --puzzles 2 --step 1 --grey --size 300 -o grey.png").exits(0);
    assert_eq!(Image::of(&sandbox.read("grey.png")).channels, 1);
}

#[test]
fn several_pictures_become_pages_numbered_files_or_a_folder() {
    let sandbox = with_pack(5);
    sandbox
        .run("spp draw A.spp --puzzles 2,4- -o p.png --size 200")
        .exits(0)
        .prints("from p-002.png to p-005.png");
    assert_eq!(sandbox.names(), ["A.spp", "p-002.png", "p-004.png", "p-005.png"]);
    assert_eq!(Image::of(&sandbox.read("p-004.png")).filled(), clues(&puzzles(5)[3]));
    sandbox.run("spp draw A.spp -o p.png --size 200").exits(2).reports("p-002.png").reports("--force");
    assert!(!sandbox.path("p-001.png").exists());

    let report = sandbox.run("spp draw A.spp --puzzles 1-2 --solution -o new/folder --json").exits(0).json();
    assert!(sandbox.text(report["pictures"][1]["path"].as_str().unwrap()).contains("Sudoku solution 2"));
    assert!(sandbox.path("new/folder/solution-001.svg").exists());

    sandbox.run("spp draw A.spp -o all.pdf").exits(0).prints("5 pictures");
    assert!(String::from_utf8_lossy(&sandbox.read("all.pdf")).contains("/Count 5"));
    sandbox.run("spp draw A.spp -o -").exits(1).reports("only a PDF holds several");
    sandbox.run("spp draw A.spp -o a.jpg").exits(2).reports(".svg, .png or .pdf");
    sandbox.run("spp draw A.spp -o a.png --to svg").exits(2).reports("name it a.svg");
    sandbox.run("spp draw A.spp --puzzles 6 -o a.svg").exits(1).reports("no-such-puzzle");
}

#[test]
fn steps_are_numbered_as_rate_numbers_them() {
    let sandbox = Sandbox::new();
    sandbox.write("a.txt", HARD);
    let rated = sandbox.run("spp rate a.txt --steps --json").exits(0).json();
    let steps = rated["puzzles"][0]["steps"].as_array().unwrap();
    let drawn = sandbox.run("spp draw a.txt --step all -o all.pdf --json").exits(0).json();
    let texts = |list: &[serde_json::Value]| list.iter().map(|item| item["text"].clone()).collect::<Vec<_>>();
    assert_eq!(texts(drawn["pictures"].as_array().unwrap()), texts(steps));
    let hardest = sandbox.run("spp draw a.txt --step hardest -o a.svg --json").exits(0).json();
    assert_eq!(hardest["pictures"][0]["technique"], rated["puzzles"][0]["hardest"]);
    sandbox.run("spp draw a.txt --step 999 -o b.svg").exits(1).reports(&format!("has {} steps", steps.len()));
}

#[test]
fn only_a_fault_in_a_chosen_puzzle_stops_the_job() {
    let sandbox = Sandbox::new();
    sandbox.write("a.txt", format!("{}\n{}{}\n{HARD}\n", &PUZZLE[1..], ".".repeat(40), &PUZZLE[40..]));
    sandbox.run("spp draw a.txt --puzzles 3 -o a.svg").exits(0);
    for flags in ["", "--solution", "--step 1"] {
        let run = sandbox.run(&format!("spp draw a.txt --puzzles 2 -o b.svg --json {flags}")).exits(1);
        assert_eq!(run.json()["error"]["code"], "multiple-solutions");
        assert_eq!(run.json()["error"]["line"], 2);
    }
    sandbox.run("spp draw a.txt --puzzles 2 -o b.svg --unchecked").exits(0);
    sandbox
        .run("spp draw a.txt -o out/ --skip-invalid")
        .exits(0)
        .prints("puzzle-003.svg, and left out 2 puzzles");
}

#[test]
#[ignore = "needs Poppler and rsvg-convert"]
fn other_programs_draw_the_svg_and_the_pdf_as_we_draw_the_png() {
    let sandbox = Sandbox::new();
    sandbox.write("a.txt", HARD);
    for subject in ["", "--solution", "--step hardest"] {
        for format in ["svg", "pdf", "png"] {
            sandbox.run(&format!("spp draw a.txt {subject} --size 4in --force -o a.{format}")).exits(0);
        }
        sandbox.run("pdftoppm -r 300 -png -singlefile a.pdf pdf").exits(0);
        sandbox.run("rsvg-convert -d 300 -p 300 a.svg -o svg.png").exits(0);
        let [ours, from_pdf, from_svg] =
            ["a.png", "pdf.png", "svg.png"].map(|name| coarse(&sandbox.read(name)));
        for theirs in [from_pdf, from_svg] {
            let worst = ours.iter().zip(&theirs).map(|(one, other)| one.abs_diff(*other)).max().unwrap();
            assert!(worst < 16, "{subject}: {worst}");
        }
    }
}

/// The mean lightness of each ninth of the picture's width and height.
fn coarse(png: &[u8]) -> Vec<usize> {
    let mut reader = png::Decoder::new(Cursor::new(png)).read_info().unwrap();
    let mut samples = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut samples).unwrap();
    assert_eq!((frame.width, frame.height), (1200, 1200));
    let mut sums = vec![0; 81];
    for (index, pixel) in samples.chunks(frame.color_type.samples()).enumerate() {
        sums[index / 1200 * 9 / 1200 * 9 + index % 1200 * 9 / 1200] += usize::from(pixel[0]);
    }
    sums.iter().map(|sum| sum * 81 / (1200 * 1200)).collect()
}
