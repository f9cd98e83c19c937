//! No-guess boards, their figures and their codes, through the public interface.

mod codes;
mod daily;
mod figures;
mod grades;
mod no_guess;
mod pictures;
mod referee;
