//! The bindings, and the only place that knows about JavaScript or a clock. They are private to
//! `www/engine`, which checks the shape of every argument before it gets here.

mod seek;

use js_sys::{Float64Array, Uint8Array};
use serde::Serialize;
use wasm_bindgen::prelude::*;
use web_sys::Performance;

use crate::forward::ForwardTree;
use crate::tree::Tree;
use crate::{
    Counter, Error, Event, ForwardSearch, ForwardSeek, Lines, Options, Playback, Rules, Search,
    Square, Strategy, Stride, Tally,
};
use seek::{Seek, Way};

/// Work between two looks at the clock: well under a millisecond.
const MOVES_PER_GLANCE: u64 = 20_000;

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

/// A `Snapshot` cannot hold a wipeout, but its object can.
fn snapshot_with_wipeout(search: &ForwardSearch) -> Returned<JsValue> {
    let snapshot = plain(&search.snapshot())?;
    js_sys::Reflect::set(&snapshot, &"event".into(), &plain(&search.last_event())?)?;
    Ok(snapshot)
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
    /// With a strategy, this takes the place of the three above.
    forward: Option<ForwardSearch>,
    forward_tree: ForwardTree,
}

#[wasm_bindgen]
impl Engine {
    /// Squares come as row, column, row, column; sets of lines as bits, `column` lowest.
    /// `strategy` is 0 for the plain search, 1 for forward checking and 2 for the fewest first.
    #[wasm_bindgen(constructor)]
    pub fn new(
        n: usize,
        given: &[u8],
        blocked: &[u8],
        checks: u8,
        undo: u8,
        first_only: bool,
        strategy: u8,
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
            first_only,
        })?;
        let forward = match strategy {
            0 => None,
            1 => Some(ForwardSearch::new(rules.clone(), Strategy::Forward)?),
            _ => Some(ForwardSearch::new(rules.clone(), Strategy::Fewest)?),
        };
        Ok(Self {
            forward,
            forward_tree: ForwardTree::default(),
            search: Search::new(rules.clone()),
            counter: Counter::new(rules),
            tree: Tree::default(),
        })
    }

    #[wasm_bindgen(unchecked_return_type = "Event | null")]
    pub fn step(&mut self) -> Returned<JsValue> {
        match &mut self.forward {
            Some(search) => plain(&search.next()),
            None => plain(&self.search.next()),
        }
    }

    #[wasm_bindgen(unchecked_return_type = "Event | null")]
    pub fn back(&mut self) -> Returned<JsValue> {
        match &mut self.forward {
            Some(search) => plain(&search.back()),
            None => plain(&self.search.back()),
        }
    }

    #[wasm_bindgen(unchecked_return_type = "Snapshot")]
    pub fn snapshot(&self) -> Returned<JsValue> {
        match &self.forward {
            Some(search) => snapshot_with_wipeout(search),
            None => plain(&self.search.snapshot()),
        }
    }

    /// The coming events, up to the first that is no rejection.
    #[wasm_bindgen(unchecked_return_type = "Event[]")]
    pub fn upcoming(&self) -> Returned<JsValue> {
        if let Some(search) = &self.forward {
            return plain(&search.clone().next().as_slice());
        }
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
            let stopped = match &mut self.forward {
                Some(search) => search.play(slice, playback),
                None => self.search.play(slice, playback),
            };
            if stopped || moves == 0 || now() >= deadline {
                return stopped;
            }
        }
    }

    #[wasm_bindgen(js_name = playBack)]
    pub fn play_back(&mut self, by_placements: bool) {
        match &mut self.forward {
            Some(search) => search.play_back(stride(by_placements)),
            None => self.search.play_back(stride(by_placements)),
        }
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
        plain(&match &self.forward {
            Some(search) => search.estimate(),
            None => self.counter.estimate(),
        })
    }

    #[wasm_bindgen(unchecked_return_type = "number[][]")]
    pub fn parts(&self) -> Returned<JsValue> {
        plain(&self.counter.parts())
    }

    /// See `Tree::nodes`.
    pub fn tree(&mut self, most_nodes: usize, budget: f64) -> Returned<Float64Array> {
        let budget = budget as u64;
        let numbers = match &self.forward {
            // Its budget is in steps, each of which costs several of the counter's nodes.
            Some(search) => self.forward_tree.nodes(search, most_nodes, budget / 4),
            None => self
                .tree
                .nodes(&self.search, &mut self.counter, most_nodes, budget),
        };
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
        let moment = moment.parse()?;
        Ok(Seek(match &self.forward {
            Some(search) => Way::Stepping(ForwardSeek::new(search, &moment)?),
            None => Way::Skipping(crate::Seek::new(&self.search.rules, &moment)?),
        }))
    }

    #[wasm_bindgen(js_name = seekEndOfCall)]
    pub fn seek_end_of_call(&self) -> Seek {
        Seek(match &self.forward {
            Some(search) => Way::Stepping(ForwardSeek::finish_call(search)),
            None => Way::Skipping(crate::Seek::finish_call(&self.search)),
        })
    }

    #[wasm_bindgen(js_name = seekBelow)]
    pub fn seek_below(&self, cols: &[u8]) -> Result<Seek, Error> {
        let seek = crate::Seek::count_below(&self.search.rules, cols)?;
        Ok(Seek(Way::Skipping(seek)))
    }

    /// Moves this engine's position to where `seek` is.
    pub fn follow(&mut self, seek: &Seek) {
        match &seek.0 {
            Way::Stepping(seek) => self.forward = Some(seek.search().clone()),
            Way::Skipping(seek) => self.search = seek.search().clone(),
        }
    }
}
