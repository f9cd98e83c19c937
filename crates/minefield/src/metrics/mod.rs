//! The measures of a board that do not depend on who plays it. They are methods of [`Layout`](crate::Layout).

mod bbbv;
mod connected_groups;
mod fewest;
mod zini;

pub(crate) use bbbv::BbbvUnits;
pub use fewest::FewestClicks;
