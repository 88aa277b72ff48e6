//! The bindings of the second wasm file, which reads and checks boards. They are private to
//! `www/engine`, which checks the shape of every argument before it gets here.

use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::notation::{self, Board, By, Form, Hints, ParseError};
use crate::review;

fn plain(value: &impl Serialize) -> JsValue {
    let serializer = serde_wasm_bindgen::Serializer::new().serialize_missing_as_null(true);
    value.serialize(&serializer).unwrap_or_else(JsValue::from)
}

impl From<ParseError> for JsValue {
    fn from(error: ParseError) -> Self {
        plain(&error)
    }
}

/// The boards of one text.
#[wasm_bindgen]
pub struct Answer(Vec<Board>);

#[wasm_bindgen]
impl Answer {
    /// `form` is a place in the order of `Form`.
    #[wasm_bindgen(constructor)]
    pub fn new(
        text: &str,
        base: Option<u8>,
        by_columns: bool,
        n: Option<usize>,
        form: Option<usize>,
    ) -> Result<Self, ParseError> {
        use Form::{Chess, Csplib, Digits, Fen, Grid, List, Pairs};
        let by = if by_columns { By::Columns } else { By::Rows };
        let form = form.and_then(|place| {
            [Grid, List, Pairs, Digits, Chess, Fen, Csplib]
                .get(place)
                .copied()
        });
        notation::parse_boards(text, Hints { base, by, n, form }).map(Self)
    }

    #[wasm_bindgen(unchecked_return_type = "Board[]")]
    pub fn boards(&self) -> JsValue {
        plain(&self.0)
    }

    pub fn review(&self, n_if_empty: usize) -> Result<Review, ParseError> {
        review::Review::new(&self.0, n_if_empty).map(Review)
    }
}

#[wasm_bindgen]
pub struct Review(review::Review);

#[wasm_bindgen]
impl Review {
    pub fn run(&mut self, steps: u32) -> bool {
        self.0.run(steps.into())
    }

    #[wasm_bindgen(unchecked_return_type = "Report")]
    pub fn report(&self) -> JsValue {
        plain(&self.0.report)
    }
}
