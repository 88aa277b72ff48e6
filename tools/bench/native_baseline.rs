//! The benchmark's native baseline: the classic scalar bitboard count with mirror symmetry. It
//! counts solutions alone, which is less than the product counts. Prints them and the milliseconds.

use std::time::Instant;

fn count(all: u32, column: u32, up: u32, down: u32) -> u64 {
    if column == all {
        return 1;
    }
    let mut solutions = 0;
    let mut untried = all & !(column | up | down);
    while untried != 0 {
        let queen = untried & untried.wrapping_neg();
        untried ^= queen;
        solutions += count(all, column | queen, (up | queen) >> 1, (down | queen) << 1);
    }
    solutions
}

fn main() {
    let n: u32 = std::env::args()
        .nth(1)
        .and_then(|n| n.parse().ok())
        .expect("usage: native-baseline N");
    let started = Instant::now();
    let below = |col: u32| count((1 << n) - 1, 1 << col, 1 << col >> 1, 1 << col << 1);
    let middle = if n % 2 == 1 { below(n / 2) } else { 0 };
    let solutions = 2 * (0..n / 2).map(below).sum::<u64>() + middle;
    println!("{solutions} {}", started.elapsed().as_secs_f64() * 1000.0);
}
