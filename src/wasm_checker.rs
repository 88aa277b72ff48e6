//! The bindings of the second wasm file, which reads and checks boards. They are private to
//! `www/engine`, which checks the shape of every argument before it gets here.

use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::notation::{self, Board, By, Form, Hints, ParseError};
use crate::review;

/// A `Result`, because Node 20 can crash in a hot loop over a call that returns a bare reference.
fn plain(value: &impl Serialize) -> Result<JsValue, JsValue> {
    let serializer = serde_wasm_bindgen::Serializer::new().serialize_missing_as_null(true);
    value.serialize(&serializer).map_err(JsValue::from)
}

impl From<ParseError> for JsValue {
    fn from(error: ParseError) -> Self {
        plain(&error).unwrap_or_else(|failure| failure)
    }
}

/// `form` is a place in the order of `Form`.
fn hints(base: Option<u8>, by_columns: bool, n: Option<usize>, form: Option<usize>) -> Hints {
    use Form::{Chess, Csplib, Digits, Fen, Grid, List, Pairs};
    let by = if by_columns { By::Columns } else { By::Rows };
    let forms = [Grid, List, Pairs, Digits, Chess, Fen, Csplib];
    let form = form.and_then(|place| forms.get(place).copied());
    Hints { base, by, n, form }
}

/// The boards of one text.
#[wasm_bindgen]
pub struct Boards(std::vec::IntoIter<Board>);

#[wasm_bindgen]
impl Boards {
    #[wasm_bindgen(constructor)]
    pub fn new(
        text: &str,
        base: Option<u8>,
        by_columns: bool,
        n: Option<usize>,
        form: Option<usize>,
    ) -> Result<Self, ParseError> {
        let boards = notation::parse_boards(text, hints(base, by_columns, n, form))?;
        Ok(Self(boards.into_iter()))
    }

    #[wasm_bindgen(unchecked_return_type = "Board | null")]
    pub fn take(&mut self) -> Result<JsValue, JsValue> {
        plain(&self.0.next())
    }
}

#[wasm_bindgen]
pub struct Review(review::Review);

#[wasm_bindgen]
impl Review {
    #[wasm_bindgen(constructor)]
    pub fn new(
        text: &str,
        base: Option<u8>,
        by_columns: bool,
        n: Option<usize>,
        form: Option<usize>,
    ) -> Result<Self, ParseError> {
        review::Review::read(text, hints(base, by_columns, n, form)).map(Self)
    }

    pub fn run(&mut self, steps: u32) -> bool {
        self.0.run(steps.into())
    }

    pub fn share(&self) -> f64 {
        self.0.share()
    }

    #[wasm_bindgen(unchecked_return_type = "Report")]
    pub fn report(&self) -> Result<JsValue, JsValue> {
        plain(&self.0.report)
    }
}
