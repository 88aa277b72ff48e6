//! The bindings, and the only place that knows about JavaScript or a clock. They are private to
//! `www/engine`, which checks the shape of every argument before it gets here.

use js_sys::{Float64Array, Uint8Array};
use serde::Serialize;
use wasm_bindgen::prelude::*;
use web_sys::Performance;

use crate::tree::Tree;
use crate::{
    Counter, Error, Event, Lines, Options, Playback, Rules, Search, Square, Stride, Tally,
};

/// Work between two looks at the clock: about a tenth of a millisecond of either.
const MOVES_PER_GLANCE: u64 = 20_000;
const NODES_PER_GLANCE: u64 = 50_000;

/// Smaller than the default allocator, which matters to the embed.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[wasm_bindgen]
extern "C" {
    /// The global of that name, which windows, workers and Node all have.
    #[wasm_bindgen(thread_local_v2, js_name = performance)]
    static PERFORMANCE: Performance;
}

fn now() -> f64 {
    PERFORMANCE.with(Performance::now)
}

/// Every export that hands JavaScript an object returns a `Result`, even if it cannot fail. Node 20
/// inlines a call that returns a bare reference, and then crashes when it deoptimises the caller.
type Returned<T> = Result<T, JsValue>;

fn plain(value: &impl Serialize) -> Returned<JsValue> {
    let serializer = serde_wasm_bindgen::Serializer::new().serialize_missing_as_null(true);
    // It fails only on a count of 2^53, which is over a month of counting away.
    value.serialize(&serializer).map_err(JsValue::from)
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        plain(&error).unwrap_or_else(|failure| failure)
    }
}

fn stride(by_placements: bool) -> Stride {
    if by_placements {
        Stride::Placements
    } else {
        Stride::Tests
    }
}

#[wasm_bindgen(js_name = isFirstOfClass)]
pub fn is_first_of_class(queens: &[u8]) -> bool {
    crate::symmetry::is_first_of_class(queens)
}

/// One run: a position in it, and its counter.
#[wasm_bindgen]
pub struct Engine {
    search: Search,
    counter: Counter,
    tree: Tree,
}

#[wasm_bindgen]
impl Engine {
    /// Squares come as row, column, row, column; sets of lines as bits, `column` lowest.
    #[wasm_bindgen(constructor)]
    pub fn new(
        n: usize,
        given: &[u8],
        blocked: &[u8],
        checks: u8,
        undo: u8,
    ) -> Result<Self, Error> {
        let squares = |flat: &[u8]| {
            let pairs = flat.chunks_exact(2);
            pairs.map(|pair| Square::new(pair[0], pair[1])).collect()
        };
        let rules = Rules::new(&Options {
            n,
            given: squares(given),
            blocked: squares(blocked),
            checks: Lines(checks),
            undo: Lines(undo),
        })?;
        Ok(Self {
            search: Search::new(rules.clone()),
            counter: Counter::new(rules),
            tree: Tree::default(),
        })
    }

    #[wasm_bindgen(unchecked_return_type = "Event | null")]
    pub fn step(&mut self) -> Returned<JsValue> {
        plain(&self.search.next())
    }

    #[wasm_bindgen(unchecked_return_type = "Event | null")]
    pub fn back(&mut self) -> Returned<JsValue> {
        plain(&self.search.back())
    }

    #[wasm_bindgen(unchecked_return_type = "Snapshot")]
    pub fn snapshot(&self) -> Returned<JsValue> {
        plain(&self.search.snapshot())
    }

    /// The coming events, up to the first that is no rejection.
    #[wasm_bindgen(unchecked_return_type = "Event[]")]
    pub fn upcoming(&self) -> Returned<JsValue> {
        let mut events = Vec::new();
        for event in self.search.clone() {
            events.push(event);
            if !matches!(events.last(), Some(Event::Reject { .. })) {
                break;
            }
        }
        plain(&events)
    }

    /// `Search::play` until `deadline` at the latest.
    pub fn play(
        &mut self,
        moves: f64,
        by_placements: bool,
        pause_at_solutions: bool,
        last_step: f64,
        deadline: f64,
    ) -> bool {
        let playback = Playback {
            stride: stride(by_placements),
            pause_at_solutions,
            last_step: last_step as u64,
        };
        let mut moves = moves as u64;
        loop {
            let slice = moves.min(MOVES_PER_GLANCE);
            moves -= slice;
            let stopped = self.search.play(slice, playback);
            if stopped || moves == 0 || now() >= deadline {
                return stopped;
            }
        }
    }

    #[wasm_bindgen(js_name = playBack)]
    pub fn play_back(&mut self, by_placements: bool) {
        self.search.play_back(stride(by_placements));
    }

    /// Plays to the end, and returns the queens of each solution on the way, n bytes each.
    #[wasm_bindgen(js_name = remainingSolutions)]
    pub fn remaining_solutions(&mut self) -> Returned<Uint8Array> {
        let playback = Playback {
            stride: Stride::Tests,
            pause_at_solutions: true,
            last_step: u64::MAX,
        };
        let mut queens = Vec::new();
        while !self.search.is_done() {
            self.search.play(u64::MAX, playback);
            if self.search.row == self.search.rules.n {
                queens.extend_from_slice(self.search.path().cols());
            }
        }
        Ok(queens.as_slice().into())
    }

    #[wasm_bindgen(unchecked_return_type = "Estimate")]
    pub fn estimate(&self) -> Returned<JsValue> {
        plain(&self.counter.estimate())
    }

    #[wasm_bindgen(unchecked_return_type = "number[][]")]
    pub fn parts(&self) -> Returned<JsValue> {
        plain(&self.counter.parts())
    }

    /// See `Tree::nodes`.
    pub fn tree(&mut self, most_nodes: usize, budget: f64) -> Returned<Float64Array> {
        let numbers = self
            .tree
            .nodes(&self.search, &mut self.counter, most_nodes, budget as u64);
        Ok(numbers.as_slice().into())
    }

    /// Takes over a part that another engine counted, as `Seek::counters` gave it.
    pub fn learn(&mut self, cols: &[u8], counters: &[f64]) -> Result<(), Error> {
        let mut inside = Tally::default();
        for (counter, &value) in inside.counters_mut().zip(counters) {
            *counter = value as u64;
        }
        self.counter.learn(cols, &inside)
    }

    pub fn seek(&self, moment: &str) -> Result<Seek, Error> {
        crate::Seek::new(&self.search.rules, &moment.parse()?).map(Seek)
    }

    #[wasm_bindgen(js_name = seekEndOfCall)]
    pub fn seek_end_of_call(&self) -> Seek {
        Seek(crate::Seek::finish_call(&self.search))
    }

    #[wasm_bindgen(js_name = seekBelow)]
    pub fn seek_below(&self, cols: &[u8]) -> Result<Seek, Error> {
        crate::Seek::count_below(&self.search.rules, cols).map(Seek)
    }

    /// Moves this engine's position to where `seek` is.
    pub fn follow(&mut self, seek: &Seek) {
        self.search = seek.0.search().clone();
    }
}

/// Its methods take the engine that made it.
#[wasm_bindgen]
pub struct Seek(crate::Seek);

#[wasm_bindgen]
impl Seek {
    /// Runs until `deadline`, or until its work reaches `limit`. Returns whether it has arrived.
    pub fn run(&mut self, engine: &mut Engine, deadline: f64, limit: f64) -> Result<bool, Error> {
        loop {
            let budget = (limit as u64).saturating_sub(self.0.work());
            let arrived = self
                .0
                .run(&mut engine.counter, budget.min(NODES_PER_GLANCE))?;
            if arrived || budget == 0 || now() >= deadline {
                return Ok(arrived);
            }
        }
    }

    #[wasm_bindgen(js_name = continueTo)]
    pub fn continue_to(&mut self, moment: &str) -> Result<(), Error> {
        self.0.continue_to(&moment.parse()?)
    }

    pub fn forecast(&self, engine: &Engine) -> f64 {
        self.0.forecast(&engine.counter)
    }

    pub fn progress(&self, forecast: f64) -> f64 {
        self.0.progress(forecast)
    }

    pub fn step(&self) -> f64 {
        self.0.search().tally().steps as f64
    }

    pub fn nodes(&self) -> f64 {
        self.0.search().tally().nodes() as f64
    }

    pub fn solutions(&self) -> f64 {
        self.0.search().tally().solutions as f64
    }

    pub fn counters(&self) -> Returned<Float64Array> {
        let mut tally = self.0.search().tally().clone();
        let counters: Vec<f64> = tally.counters_mut().map(|value| *value as f64).collect();
        Ok(counters.as_slice().into())
    }

    #[wasm_bindgen(unchecked_return_type = "Snapshot")]
    pub fn snapshot(&self) -> Returned<JsValue> {
        plain(&self.0.search().snapshot())
    }
}
