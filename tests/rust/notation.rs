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

const PIECES: [&str; 49] = [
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
