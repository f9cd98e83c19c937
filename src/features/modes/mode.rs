//! All that differs from one mode to another. Every match here is exhaustive, so a new mode must answer each.
//!
//! The rules end a game in the same way in every mode. [`Mode::ranking`] says what that end counts for.

use jiff::civil::Date;
use minefield::{
    Cell, FirstClick, Grade, Job, Layout, Rules, Size,
    coach::Fairness,
    formats::code::SharedBoard,
    generator::{self, NoGuess},
    replay::Standing,
};

use crate::app::{Msg, Phrase};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Mode {
    /// The mines fall at random, so a board may need a guess.
    #[default]
    Ordinary,
    /// The board needs no guess, and is of this grade or of any.
    NoGuess(Option<Grade>),
    /// The mines fall at random, and a forced guess never hits one.
    Fair,
    /// A forced guess is safe, and a needless one always loses.
    Strict,
    /// The board needs no guess, so every guess loses.
    StrictNoGuess(Option<Grade>),
    /// The board is the same for everyone on this date in UTC.
    Daily(Date),
}

/// The mines that answer a first open.
pub(super) enum Mines {
    Laid(Layout),
    /// The search may take several updates, and may fail.
    Sought(Job<Result<NoGuess, generator::Error>>),
}

/// How a finished game competes with others.
pub(crate) enum Ranking {
    /// Wins of the same size, mode and first click are listed by their time.
    ByTime,
    /// Only the first try at this date's board is listed, however it ends.
    FirstTry(Date),
}

/// The groups that the history can be filtered by.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Category {
    Ordinary,
    NoGuess,
    Fair,
    Strict,
    Daily,
}

/// How a game starts.
impl Mode {
    /// The board, if the mode settles it before the first open.
    pub(crate) fn prepared_board(self) -> Option<SharedBoard> {
        match self {
            Self::Ordinary | Self::NoGuess(_) | Self::Fair | Self::Strict | Self::StrictNoGuess(_) => None,
            Self::Daily(date) => Some(daily_board(date)),
        }
    }

    pub(super) fn deal(self, size: Size, rules: Rules, first: Cell, seed: u64) -> Mines {
        match self {
            Self::Ordinary | Self::Fair | Self::Strict => {
                Mines::Laid(Layout::deal(size, rules.first_click, first, seed))
            }
            Self::NoGuess(grade) | Self::StrictNoGuess(grade) => {
                Mines::Sought(generator::no_guess(size, first, grade, seed))
            }
            Self::Daily(date) => Mines::Laid(daily_board(date).layout),
        }
    }

    /// Whether logic alone clears the board from its first cell.
    pub(crate) fn needs_no_guess(self) -> bool {
        match self {
            Self::Ordinary | Self::Fair | Self::Strict => false,
            Self::NoGuess(_) | Self::StrictNoGuess(_) | Self::Daily(_) => true,
        }
    }

    /// The difficulty that was chosen for boards that need no guess.
    pub(crate) fn grade(self) -> Option<Grade> {
        match self {
            Self::Ordinary | Self::Fair | Self::Strict | Self::Daily(_) => None,
            Self::NoGuess(grade) | Self::StrictNoGuess(grade) => grade,
        }
    }

    /// What becomes of a guess, unless that is left to luck.
    pub(crate) fn fairness(self) -> Option<Fairness> {
        match self {
            Self::Ordinary | Self::NoGuess(_) | Self::Daily(_) => None,
            Self::Fair => Some(Fairness::Fair),
            Self::Strict | Self::StrictNoGuess(_) => Some(Fairness::Strict),
        }
    }

    /// The mode that treats guesses as this one does, on a board that is given.
    pub(crate) fn on_known_board(self) -> Self {
        match self {
            Self::Ordinary | Self::NoGuess(_) | Self::Daily(_) => Self::Ordinary,
            Self::Fair => Self::Fair,
            Self::Strict | Self::StrictNoGuess(_) => Self::Strict,
        }
    }

    /// What the first click really does. A no-guess board opens an area under any rules.
    pub(crate) fn first_click(self, rules: Rules) -> FirstClick {
        if self.needs_no_guess() { FirstClick::Opening } else { rules.first_click }
    }
}

/// How a game counts when it has ended.
impl Mode {
    pub(crate) fn ranking(self) -> Ranking {
        match self {
            Self::Ordinary | Self::NoGuess(_) | Self::Fair | Self::Strict | Self::StrictNoGuess(_) => Ranking::ByTime,
            Self::Daily(date) => Ranking::FirstTry(date),
        }
    }

    /// How an export labels a game that was not practice.
    pub(crate) fn standing(self) -> Standing {
        match self {
            Self::Ordinary => Standing::Standard,
            Self::NoGuess(_) | Self::Daily(_) => Standing::NoGuess,
            Self::Fair => Standing::Fair,
            Self::Strict => Standing::Strict,
            Self::StrictNoGuess(_) => Standing::StrictNoGuess,
        }
    }

    pub(crate) fn category(self) -> Category {
        match self {
            Self::Ordinary => Category::Ordinary,
            Self::NoGuess(_) => Category::NoGuess,
            Self::Fair => Category::Fair,
            Self::Strict | Self::StrictNoGuess(_) => Category::Strict,
            Self::Daily(_) => Category::Daily,
        }
    }

    /// The date whose daily board it is.
    pub(crate) fn date(self) -> Option<Date> {
        match self {
            Self::Ordinary | Self::NoGuess(_) | Self::Fair | Self::Strict | Self::StrictNoGuess(_) => None,
            Self::Daily(date) => Some(date),
        }
    }
}

/// How a game is named.
impl Mode {
    pub(crate) fn window_title(self) -> Msg {
        match self {
            Self::Ordinary => Msg::Title,
            Self::NoGuess(_) => Msg::TitleNoGuess,
            Self::Fair => Msg::TitleFair,
            Self::Strict | Self::StrictNoGuess(_) => Msg::TitleStrict,
            Self::Daily(_) => Msg::TitleDaily,
        }
    }

    /// What the status calls it. The ordinary mode goes without saying.
    pub(crate) fn status_name(self) -> Option<Msg> {
        match self {
            Self::Ordinary => None,
            Self::NoGuess(_) | Self::Fair | Self::Strict | Self::Daily(_) => Some(self.category().name()),
            Self::StrictNoGuess(_) => Some(Msg::ModeStrictNoGuess),
        }
    }

    /// What the exported history calls it. Scripts depend on these names.
    pub(crate) fn export_name(self) -> &'static str {
        match self {
            Self::Ordinary => "ordinary",
            Self::NoGuess(None) => "no-guess",
            Self::NoGuess(Some(Grade::Single)) => "no-guess-single",
            Self::NoGuess(Some(Grade::Pair)) => "no-guess-pair",
            Self::NoGuess(Some(Grade::Deep)) => "no-guess-deep",
            Self::Fair => "fair",
            Self::Strict => "strict",
            Self::StrictNoGuess(None) => "strict-no-guess",
            Self::StrictNoGuess(Some(Grade::Single)) => "strict-no-guess-single",
            Self::StrictNoGuess(Some(Grade::Pair)) => "strict-no-guess-pair",
            Self::StrictNoGuess(Some(Grade::Deep)) => "strict-no-guess-deep",
            Self::Daily(_) => "daily",
        }
    }

    /// The caption of its list of best times.
    pub(crate) fn list_name(self, first_click: FirstClick) -> Phrase {
        let board = match (self.needs_no_guess(), self.grade(), first_click) {
            (false, _, FirstClick::Opening) => Msg::BestOpening,
            (false, _, FirstClick::Safe) => Msg::BestSafe,
            (true, None, _) => Msg::BestNoGuess,
            (true, Some(Grade::Single), _) => Msg::BestSingle,
            (true, Some(Grade::Pair), _) => Msg::BestPair,
            (true, Some(Grade::Deep), _) => Msg::BestDeep,
        };
        match self {
            Self::Ordinary | Self::NoGuess(_) => board.into(),
            Self::Fair | Self::Strict | Self::StrictNoGuess(_) => Phrase::from(self.category().name()).beside(board),
            Self::Daily(_) => Msg::BestDaily.into(),
        }
    }
}

impl Category {
    pub(crate) const ALL: [Self; 5] = [Self::Ordinary, Self::NoGuess, Self::Fair, Self::Strict, Self::Daily];

    pub(crate) fn name(self) -> Msg {
        match self {
            Self::Ordinary => Msg::ModeClassic,
            Self::NoGuess => Msg::ModeNoGuess,
            Self::Fair => Msg::ModeFair,
            Self::Strict => Msg::ModeStrict,
            Self::Daily => Msg::ModeDaily,
        }
    }
}

fn daily_board(date: Date) -> SharedBoard {
    let daily = generator::daily((date - Date::constant(1970, 1, 1)).get_days());
    SharedBoard { layout: daily.layout, first: Some(daily.first) }
}
