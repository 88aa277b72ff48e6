//! The parser reads back each form that is printed here, and survives any text.

use nqueens::notation::{By, Cause, Form, Hints, parse_boards};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::seeded::seeded;

type Cols = Vec<u8>;

/// Up to five boards of one size with a queen in each row, most of them wrong. Small boards
/// that keep to the first columns are favoured, since their text is most like another form's.
fn boards(sizes: std::ops::RangeInclusive<u8>) -> impl Strategy<Value = Vec<Cols>> {
    let smallest = *sizes.start();
    prop_oneof![smallest..smallest + 2, sizes]
        .prop_flat_map(|n| (Just(n), prop_oneof![1..=2_u8, Just(n)]))
        .prop_flat_map(|(n, width)| vec(vec(0..width, usize::from(n)), 1..6))
}

fn join<T>(
    items: impl IntoIterator<Item = T>,
    between: &str,
    print: impl FnMut(T) -> String,
) -> String {
    items
        .into_iter()
        .map(print)
        .collect::<Vec<_>>()
        .join(between)
}

fn assert_reads(text: &str, hints: Hints, form: Form, boards: &[Cols]) {
    let read = parse_boards(text, hints).unwrap_or_else(|error| panic!("{error} in\n{text}"));
    assert_eq!(read.len(), boards.len(), "{text}");
    for (board, cols) in read.iter().zip(boards) {
        let turn = |(row, col)| {
            if hints.by == By::Rows {
                (row, col)
            } else {
                (col, row)
            }
        };
        let mut queens: Vec<_> = (0..).zip(cols.iter().copied()).map(turn).collect();
        queens.sort_unstable();
        assert_eq!(
            (board.n, &board.queens, board.reading.form),
            (cols.len(), &queens, form),
            "{text}"
        );
    }
}

#[test]
fn digits_that_start_with_0_are_a_board_and_not_a_count() {
    let hints = Hints::default();
    assert_reads("0000", hints, Form::Digits, &[vec![0; 4]]);
    assert_reads("00000000", hints, Form::Digits, &[vec![0; 8]]);
    let solution = vec![1, 3, 0, 2];
    let both = [solution.clone(), vec![0, 0, 0, 1]];
    assert_reads("1 3 0 2\n0001", hints, Form::List, &both);
    assert_reads("1302\n01", hints, Form::Digits, &[solution]);
    assert_eq!(parse_boards("0", hints), Err(Cause::NoBoard.into()));
}

#[test]
fn lines_of_0_and_1_are_a_grid_unless_digits_are_asked_for() {
    let text = "0100\n0001\n1000\n0010";
    assert_reads(text, Hints::default(), Form::Grid, &[vec![1, 3, 0, 2]]);
    let hints = Hints {
        form: Some(Form::Digits),
        ..Hints::default()
    };
    let lines = [[0, 1, 0, 0], [0, 0, 0, 1], [1, 0, 0, 0], [0, 0, 1, 0]];
    assert_reads(text, hints, Form::Digits, &lines.map(Vec::from));
}

fn cause(text: &str) -> Cause {
    parse_boards(text, Hints::default()).expect_err(text).cause
}

#[test]
fn records_maps_and_flat_grids_are_one_board() {
    for (form, text) in [
        (
            Form::Pairs,
            "[{row: 0, col: 1}, {row: 1, col: 3}, {row: 2, col: 0}, {row: 3, col: 2}]",
        ),
        (
            Form::Pairs,
            "[{'col': 1,\n'row': 0\n}, {c: 3, r: 1}, {c: 0, r: 2}, {c: 2, r: 3}]",
        ),
        (Form::Pairs, "{0: 1, 1: 3, 2: 0, 3: 2}"),
        (
            Form::Pairs,
            "{\n\"3\": 2,\n\"1\": 3,\n\"2\": 0,\n\"0\": 1\n}",
        ),
        (Form::Pairs, "{1=2, 2=4, 3=1, 4=3}"),
        (Form::Pairs, "{'0': '1', '1': '3', '2': '0', '3': '2'}"),
        (Form::Digits, "Solution [1]: 1302"),
        (Form::List, "{1: [1, 3, 0, 2]}"),
        (Form::Grid, "0 1 0 0 0 0 0 1 1 0 0 0 0 0 1 0"),
        (Form::Grid, "0100000110000010"),
        (Form::Grid, ".Q.....QQ.....Q."),
    ] {
        assert_reads(text, Hints::default(), form, &[vec![1, 3, 0, 2]]);
    }
}

#[test]
fn a_list_and_its_matrix_are_two_forms() {
    let text = "[1, 3, 0, 2]\n0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0";
    let forms = vec![Form::List, Form::Grid];
    assert_eq!(cause(text), Cause::UnknownForm { forms });
    for form in [Form::List, Form::Grid] {
        let hints = Hints {
            form: Some(form),
            ..Hints::default()
        };
        assert_reads(text, hints, form, &[vec![1, 3, 0, 2]]);
    }
}

#[test]
fn remarks_titles_rules_and_traces_are_skipped() {
    let boards = [vec![1, 3, 0, 2], vec![2, 0, 3, 1]];
    for (form, first, second) in [
        (
            Form::Grid,
            "-Q--\n---Q\nQ---\n--Q-",
            "--Q-\nQ---\n---Q\n-Q--",
        ),
        (
            Form::Grid,
            "0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0",
            "0 0 1 0\n1 0 0 0\n0 0 0 1\n0 1 0 0",
        ),
        (Form::List, "[1, 3, 0, 2]", "[2, 0, 3, 1]"),
    ] {
        for between in [
            "Solution (2):",
            "Solution [2]",
            "Solution 2/2:",
            "Solution (2 of 2)",
            "----",
            "-----",
            "Placing queen at (0, 2)",
            "row=1 col=3",
            "(1, 3) is safe",
            "row=2 cols=[1, 3, 0]",
            "Looking for more solutions... ",
            "backtrack from row 2, col 3",
            "trying [2, 0, -1, -1]",
            "[DEBUG] 2 0 3 3",
        ] {
            let text = format!("{between}\n{first}\n{between}\n{second}");
            assert_reads(&text, Hints::default(), form, &boards);
        }
        for remark in [" // row 0", " # first one", " <- (0, 1)"] {
            let text = format!("{first}\n{second}").replace('\n', &format!("{remark}\n"));
            assert_reads(&text, Hints::default(), form, &boards);
        }
    }
}

#[test]
fn an_answer_with_no_board_is_empty_hollow_or_no_answer() {
    for text in [
        "Solution doesn't exist",
        "No valid arrangement found.",
        "Not possible",
        "Impossible",
        "-1",
        "Cannot place 3 queens",
        "找不到解",
    ] {
        assert_eq!(parse_boards(text, Hints::default()), Ok(vec![]), "{text}");
    }
    for text in ["[[], []]", "Output: [[],[]]", "[\n  [],\n  []\n]"] {
        assert_eq!(cause(text), Cause::EmptyBoards { count: 2 });
    }
    for text in [
        "command not found",
        "This is not a solution",
        "No such file",
    ] {
        assert_eq!(cause(text), Cause::NoBoard);
    }
}

#[test]
fn output_that_was_cut_short_is_refused() {
    assert_eq!(
        cause("[\n  [1, 3, 0, 2],\n  ... 252 more items\n]"),
        Cause::CutShort
    );
}

#[test]
fn too_many_boards_are_refused_at_the_first_one_over() {
    for board in ["1 3 0 2\n", "Q\n"] {
        let error = parse_boards(&board.repeat(400_002), Hints::default()).unwrap_err();
        assert_eq!(
            (error.line, error.cause),
            (Some(400_001), Cause::TooManyBoards)
        );
    }
}

const PIECES: [&str; 54] = [
    "{",
    "}",
    "col:",
    " # ",
    "//",
    "Q",
    ".",
    "..",
    "x",
    "-",
    "0",
    "1",
    "2",
    "4",
    "-1",
    "33",
    "255",
    "2147483647",
    "-2147483648",
    "99999999999",
    " ",
    " ",
    "\n",
    "\n",
    "\r",
    "\t",
    ",",
    ";",
    "|",
    "/",
    "[",
    "]",
    "(",
    ")",
    ":",
    "n=",
    "n=0\n",
    "\"",
    "a1",
    "z255",
    "b0",
    "letting n=",
    "letting init=",
    "letting blocks=",
    "total",
    "->",
    "→",
    "#1",
    "None",
    "True",
    "\u{1b}",
    "♛",
    "，",
    "…",
];

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn reads_back_grids(
        boards in boards(3..=32),
        (queen, empty) in select(vec![("Q", "."), ("q", "-"), ("1", "0"), ("X", "_"), ("♛", "□"), ("Q", "x")]),
        gap in select(vec!["", " ", ",", ";", "\t", " | "]),
        end in select(vec!["\n", "\r\n", "\r"]),
        title in select(vec!["", "Solution 7:", "第 7 个解"]),
    ) {
        let row = |n, at: u8| join(0..n, gap, |col| if col == usize::from(at) { queen } else { empty }.into());
        let grid = |cols: &Cols| format!("{title}{end}{}{end}", join(cols, end, |&at| row(cols.len(), at)));
        assert_reads(&join(&boards, "", grid), Hints::default(), Form::Grid, &boards);
    }

    #[test]
    fn reads_back_numbers(
        boards in boards(4..=32),
        base in 0..2_u8,
        by in select(vec![By::Rows, By::Columns]),
        (open, close) in select(vec![("[", "]"), ("(", ")"), ("【", "】"), ("", "")]),
        gap in select(vec![" ", ", ", "，", "\t"]),
    ) {
        let hints = |form| Hints { base: Some(base), by, form: Some(form), n: None };
        let list = |cols: &Cols, gap| join(cols, gap, |col| (col + base).to_string());
        let lists = join(&boards, "\n", |cols| format!("{open}{}{close}", list(cols, gap)));
        assert_reads(&lists, hints(Form::List), Form::List, &boards);

        let pairs = |cols: &Cols| join((base..).zip(cols), ",", |(row, col)| format!("[{row}{gap}{}]", col + base));
        assert_reads(&join(&boards, "\n", pairs), hints(Form::Pairs), Form::Pairs, &boards);

        let n = boards[0].len();
        let instance = format!("letting n = {n}\nletting init = [{}]", pairs(&boards[0]));
        assert_reads(&instance, hints(Form::Csplib), Form::Csplib, &boards[..1]);

        if n < 10 {
            assert_reads(&join(&boards, "\n", |cols| list(cols, "")), hints(Form::Digits), Form::Digits, &boards);
        }
    }

    #[test]
    fn reads_back_chess(boards in boards(2..=26)) {
        let n = boards[0].len() as u8;
        let square = |(row, col): (u8, &u8)| format!("{}{}", char::from(b'a' + col), n - row);
        let squares = join(&boards, "\n", |cols| join((0..).zip(cols), " ", square));
        assert_reads(&squares, Hints::default(), Form::Chess, &boards);

        let gap = |squares: u8| if squares == 0 { String::new() } else { squares.to_string() };
        let position = |cols: &Cols| join(cols, "/", |&col| format!("{}Q{}", gap(col), gap(n - 1 - col)));
        assert_reads(&join(&boards, " w - - 0 1\n", position), Hints::default(), Form::Fen, &boards);
    }
}

proptest! {
    #![proptest_config(seeded(50_000))]

    #[test]
    fn any_text_gives_sound_boards_or_an_error(
        text in prop_oneof![9 => vec(select(&PIECES[..]), 0..16).prop_map(|pieces| pieces.concat()), 1 => any::<String>()],
        base in proptest::option::of(0..2_u8),
        n in proptest::option::of(1..33_usize),
        form in proptest::option::of(select(vec![Form::Grid, Form::List, Form::Pairs, Form::Chess])),
    ) {
        for board in parse_boards(&text, Hints { base, n, form, by: By::Rows }).unwrap_or_default() {
            prop_assert!((1..=32).contains(&board.n));
            prop_assert!(board.queens.is_sorted_by(|first, second| first < second));
            for &(row, col) in board.queens.iter().chain(&board.blocked) {
                prop_assert!(usize::from(row.max(col)) < board.n);
            }
        }
    }
}
