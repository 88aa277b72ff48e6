//! Names for steps of a run.

use std::str::FromStr;

use crate::Error;

/// A step of a run, named by what happens in it.
///
/// ```
/// use nqueens::Moment;
///
/// assert_eq!("start".parse(), Ok(Moment::Step(0)));
/// assert_eq!("dead-end:2".parse(), Ok(Moment::DeadEnd(2)));
/// assert_eq!("path:1,4,0".parse(), Ok(Moment::Path(vec![1, 4, 0])));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Moment {
    /// The state after this many events.
    Step(u64),
    /// The last step.
    End,
    /// This solution, counted from 1.
    Solution(u64),
    /// This dead end, counted from 1.
    DeadEnd(u64),
    /// The step that places the last of these queens: a column for each row from the top, given
    /// queens included. Given queens stand from the start, so a path of those alone is step 0.
    Path(Vec<u8>),
}

impl FromStr for Moment {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let ordinal = |digits| number(digits).filter(|&ordinal| ordinal > 0);
        let moment = match text.as_bytes() {
            b"start" => Some(Self::Step(0)),
            b"end" => Some(Self::End),
            text => {
                if let Some(digits) = text.strip_prefix(b"solution:") {
                    ordinal(digits).map(Self::Solution)
                } else if let Some(digits) = text.strip_prefix(b"dead-end:") {
                    ordinal(digits).map(Self::DeadEnd)
                } else if let Some(list) = text.strip_prefix(b"path:") {
                    let cols = list.split(|&byte| byte == b',');
                    cols.map(|digits| number(digits)?.try_into().ok())
                        .collect::<Option<_>>()
                        .map(Self::Path)
                } else {
                    number(text).map(Self::Step)
                }
            }
        };
        moment.ok_or(Error::NotAMoment)
    }
}

/// Digits alone. A number too big to hold is still a number: the run just does not reach it.
fn number(digits: &[u8]) -> Option<u64> {
    let is_number = !digits.is_empty() && digits.iter().all(u8::is_ascii_digit);
    let append = |value: u64, digit: &u8| {
        let shifted = value.saturating_mul(10);
        shifted.saturating_add((digit - b'0').into())
    };
    is_number.then(|| digits.iter().fold(0, append))
}
