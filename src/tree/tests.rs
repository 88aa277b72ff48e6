//! The tree, held against one that is put together from the search's events.

use super::Tree;
use crate::{Counter, Event, Line, Moment, Options, Rules, Search, Square};

const COMING: f64 = 0.0;
const CURRENT: f64 = 1.0;
const FINISHED: f64 = 2.0;

#[derive(Default)]
struct Node {
    parent: Option<usize>,
    depth: usize,
    row: u8,
    col: u8,
    /// The steps during which its call is on the stack.
    steps: std::ops::Range<u64>,
    ending: u8,
    nodes: u32,
    solutions: u32,
}

fn nodes_from_events(rules: &Rules) -> Vec<Node> {
    // The root has no queen of its own, and reports the first row's if that is given.
    let mut nodes = vec![Node {
        col: rules.given[0].unwrap_or(0),
        steps: 0..u64::MAX,
        nodes: 1,
        ..Node::default()
    }];
    let mut stack = vec![0];
    for (step, event) in (1..).zip(Search::new(rules.clone())) {
        let top = *stack.last().unwrap();
        match event {
            Event::Place { row, col } => {
                nodes.push(Node {
                    parent: Some(top),
                    depth: stack.len(),
                    row,
                    col,
                    steps: step..u64::MAX,
                    ..Node::default()
                });
                stack.push(nodes.len() - 1);
                stack.iter().for_each(|&open| nodes[open].nodes += 1);
            }
            Event::Unplace { .. } => nodes[stack.pop().unwrap()].steps.end = step,
            Event::Solution { valid, .. } => {
                nodes[top].ending = if valid { 2 } else { 3 };
                stack.iter().for_each(|&open| nodes[open].solutions += 1);
            }
            Event::Exhausted { dead_end, .. } => nodes[top].ending = dead_end.into(),
            Event::Reject { .. } => {}
        }
    }
    nodes
}

/// What `Tree::nodes` should give at `step`.
fn expected(nodes: &[Node], step: u64, is_whole: bool) -> Vec<[f64; 7]> {
    let is_current = |index: usize| nodes[index].steps.contains(&step);
    let numbers = |node: &Node| {
        let state = match step {
            _ if step < node.steps.start => COMING,
            _ if step < node.steps.end => CURRENT,
            _ => FINISHED,
        };
        let is_folded = !is_whole && state == FINISHED && node.nodes > 1;
        let folded = |count: u32| if is_folded { count.into() } else { 0.0 };
        [
            node.depth as f64,
            node.row.into(),
            node.col.into(),
            state,
            node.ending.into(),
            folded(node.nodes),
            folded(node.solutions),
        ]
    };
    let is_shown = |node: &&Node| is_whole || node.parent.is_none_or(is_current);
    nodes.iter().filter(is_shown).map(numbers).collect()
}

/// Holds one tree against the events at every step, given whole or as a window.
fn assert_follows_events(options: &Options, most_nodes: usize, is_whole: bool) {
    let rules = Rules::new(options).unwrap();
    let nodes = nodes_from_events(&rules);
    let (mut tree, mut counter) = (Tree::default(), Counter::new(rules.clone()));
    let mut search = Search::new(rules);
    loop {
        let step = search.tally().steps;
        let numbers = tree.nodes(&search, &mut counter, most_nodes, u64::MAX);
        assert_eq!(
            numbers,
            expected(&nodes, step, is_whole).concat(),
            "step {step} of {options:?}"
        );
        if search.next().is_none() {
            return;
        }
    }
}

#[test]
fn the_whole_tree_and_the_window_agree_with_the_events() {
    let puzzle = Options {
        given: vec![Square::new(0, 2), Square::new(4, 1)],
        blocked: vec![Square::new(2, 3)],
        ..Options::new(9)
    };
    let one_diagonal = Options {
        checks: [Line::Column, Line::Up].into_iter().collect(),
        ..Options::new(5)
    };
    let standard = [1, 3, 6].map(Options::new);
    for options in standard.iter().chain([&puzzle, &one_diagonal]) {
        assert_follows_events(options, usize::MAX, true);
        assert_follows_events(options, 0, false);
    }
}

#[test]
fn a_tree_is_whole_up_to_the_limit() {
    // n = 4 has 17 nodes.
    assert_follows_events(&Options::new(4), 17, true);
    assert_follows_events(&Options::new(4), 16, false);
}

#[test]
fn a_run_that_cannot_be_counted_is_whole_beyond_the_limit() {
    let never_clears_down = Options {
        undo: [Line::Column, Line::Up].into_iter().collect(),
        ..Options::new(8)
    };
    assert_follows_events(&never_clears_down, 0, true);
}

#[test]
fn the_sizes_in_a_huge_tree_fill_in_over_several_calls() {
    let mut counter = Counter::new(Rules::standard(32).unwrap());
    let search = counter.seek(&Moment::Step(50_000_000)).unwrap();
    // One that has not seen the seek, and so has everything still to count.
    let mut counter = Counter::new(search.rules.clone());
    let mut tree = Tree::default();
    let mut frames = (0..1000).map(|_| tree.nodes(&search, &mut counter, 160, 10_000));
    let is_counted = |numbers: &Vec<f64>| !numbers.iter().any(|number| number.is_nan());

    assert!(!is_counted(&frames.next().unwrap()));
    let numbers = frames.find(is_counted).expect("the count never ends");
    assert!(numbers.len() / 7 < 32 * 32);
    let visited = numbers.chunks(7).filter(|node| node[3] != COMING);
    let nodes: f64 = visited.map(|node| node[5].max(1.0)).sum();
    assert_eq!(nodes, search.tally().nodes() as f64);
}
