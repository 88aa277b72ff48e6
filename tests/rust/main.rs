//! The engine, held against a plain recursive search and against published figures.

mod forward;
mod given_paths;
mod known_values;
mod notation;
mod properties;
mod recursive;
mod refusals;
mod seeded;
