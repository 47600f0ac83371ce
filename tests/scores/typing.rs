//! Values and dates as people type them.

use parlour::scores::{Date, Unit};

#[test]
fn times_are_read_in_every_usual_spelling() {
    let spellings = [
        "96.3",
        "96,3",
        "1:36.3",
        "96.3s",
        " 96,3 S ",
        "01:36,300",
        "0:01:36.3",
        "1m36.3s",
        "1 min 36,3 sec",
        "96300ms",
        "９６．３",
        "96.30000000001",
        "+96.3",
        "9.63E+01",
    ];
    for typed in spellings {
        assert_eq!(Unit::time().parse_value(typed).unwrap(), 96_300, "{typed}");
    }
    for (typed, value) in [
        ("0", 0),
        (".5", 500),
        ("0,123", 123),
        ("12.345", 12_345),
        ("1.203,5", 1_203_500),
        ("1,203.5", 1_203_500),
        ("1 203", 1_203_000),
        ("1h", 3_600_000),
        ("75:00", 4_500_000),
        ("0.9996", 1000),
    ] {
        assert_eq!(Unit::time().parse_value(typed).unwrap(), value, "{typed}");
    }
}

#[test]
fn counts_are_read_in_every_usual_spelling() {
    for (typed, value) in [
        ("250", 250),
        ("−40", -40),
        ("1,234", 1234),
        ("1.234.567", 1_234_567),
        ("1'234", 1234),
        ("12.0", 12),
        ("3 pts", 3),
        ("1 point", 1),
        ("-9223372036854775808", i64::MIN),
    ] {
        assert_eq!(Unit::points().parse_value(typed).unwrap(), value, "{typed}");
    }
}

#[test]
fn a_spelling_with_two_meanings_is_refused_with_both_named() {
    for (unit, typed) in [(Unit::time(), "1,234"), (Unit::points(), "1.234")] {
        let error = unit.parse_value(typed).unwrap_err();
        assert_eq!(error.code(), "ambiguous-value");
        assert_eq!(error.to_string(), format!("`{typed}` could mean `1234` or `1.234`"));
    }
    let error = "03/04/2031".parse::<Date>().unwrap_err();
    assert_eq!(error.to_string(), "`03/04/2031` could mean 3 Apr 2031 or 4 Mar 2031");
}

#[test]
fn what_is_no_value_is_refused() {
    let huge = "9".repeat(40);
    for typed in [
        "",
        "s",
        "-3",
        "1:75",
        "1:5",
        "1:2:3:4",
        "1e3",
        "nan",
        "12 7",
        "1.2.3",
        "3s 1m",
        "1h30",
        "5 points",
        "10²",
        "9223372036854776",
        &huge,
    ] {
        assert_eq!(Unit::time().parse_value(typed).unwrap_err().code(), "bad-value", "{typed}");
    }
    for typed in [
        "12,7",
        "12.5",
        "1:30",
        "96s",
        "12,34,5",
        "--1",
        "(5)",
        "5-",
        "1.23457E+11",
        "9223372036854775808",
        &huge,
    ] {
        assert_eq!(Unit::points().parse_value(typed).unwrap_err().code(), "bad-value", "{typed}");
    }
}

#[test]
fn a_time_reads_back_as_it_is_shown() {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..5000 {
        let value = random.i64(0..) >> random.u32(..63);
        let shown = Unit::time().format_value(value);
        assert_eq!(Unit::time().parse_value(&shown).unwrap(), value, "{shown}");
    }
    assert_eq!(
        [41_000, 96_300, 3_725_000].map(|value| Unit::time().format_value(value)),
        ["41s", "96.3s", "1:02:05"]
    );
}

#[test]
fn dates_are_read_in_every_usual_spelling() {
    let days = [
        "2031-03-14",
        "2031/3/14",
        "14.03.2031",
        "14/03/2031",
        "3/14/31",
        "14 March 2031",
        "Mar 14th, 2031",
        "Friday, 14-Mar-31",
        "20310314",
        "2031年3月14日",
    ];
    for typed in days {
        assert_eq!(typed.parse::<Date>().unwrap().to_string(), "2031-03-14", "{typed}");
    }
    for (typed, iso) in [
        ("04.03.2031", "2031-03-04"),
        ("Tues 2 Sept 2031", "2031-09-02"),
        ("2031-03-04 9:05", "2031-03-04T09:05:00"),
        ("2031-03-04 12:05 AM", "2031-03-04T00:05:00"),
        ("Tue Mar 04 09:05:07 2031", "2031-03-04T09:05:07"),
        ("2031-03-04T09:05:07.25Z", "2031-03-04T09:05:07.250Z"),
        ("2031-03-04 09:05:07 UTC", "2031-03-04T09:05:07Z"),
        ("2031-03-04T09:05:07+0530", "2031-03-04T09:05:07+05:30"),
        ("Tue, 4 Mar 2031 09:05:07 -0800", "2031-03-04T09:05:07-08:00"),
    ] {
        assert_eq!(typed.parse::<Date>().unwrap().to_string(), iso, "{typed}");
    }
    for typed in [
        "",
        "soon",
        "2031-02-30",
        "2031-03-04 25:00",
        "2031-03-04 09:05 EST",
        "31-03-04",
        "12031-03-04",
        "09:05",
    ] {
        assert_eq!(typed.parse::<Date>().unwrap_err().code(), "bad-date", "{typed}");
    }
}

#[test]
fn no_typing_panics() {
    let pieces = [
        "1",
        "09",
        "2031",
        "9999999999999999999",
        ":",
        ".",
        ",",
        "-",
        "+",
        "/",
        " ",
        "t",
        "z",
        "s",
        "h",
        "pm",
        "mar",
        "é",
        "年",
    ];
    let mut random = fastrand::Rng::with_seed(2);
    let mut accepted = 0;
    for _ in 0..40_000 {
        let typed: String = (0..random.usize(..9)).map(|_| pieces[random.usize(..pieces.len())]).collect();
        accepted += usize::from(Unit::time().parse_value(&typed).is_ok_and(|value| value >= 0));
        accepted += usize::from(Unit::points().parse_value(&typed).is_ok());
        if let Ok(date) = typed.parse::<Date>() {
            assert_eq!(date.to_string().parse::<Date>().unwrap(), date);
        }
    }
    assert!(accepted > 1000);
}
