//! The verdict on a move: on the one that lost the game, or on a guess in a replay.

use std::sync::Arc;

use bevy::prelude::*;
use minefield::{
    Cell, VisibleBoard,
    coach::{Judgement, Loss, Verdict, Walk},
    solver::Guess,
};

use super::{
    risks::percent,
    stepping::why_button,
    topic::{Coach, Topic},
};
use crate::{
    app::{AddSetting, AppSystems, Msg, Phrase, switch},
    board::{AllCells, AnyBoardItem, GameState, LiveGame, Shown, has_just_ended},
    board_view::{EarlierPosition, Emphasis, Highlights, OutlinedGroup},
    theme::Highlight,
    ui::{AddSettingRows, CardPart, SettingRow, SettingsPage},
};

pub(super) fn plugin(app: &mut App) {
    app.add_setting::<ExplainLosses>()
        .add_setting_rows(SettingsPage::Play, 50, |is_on: Res<ExplainLosses>| {
            vec![SettingRow::switch(Msg::SettingExplainLosses, Msg::SettingExplainLossesWhy, &*is_on)]
        })
        .add_systems(
            OnEnter(GameState::Lost),
            judge_loss.run_if(has_just_ended).run_if(resource_equals(ExplainLosses(true))),
        )
        .add_systems(Update, turn_back_board.in_set(AppSystems::Describe));
}

switch! {
    /// Each loss gets a verdict.
    struct ExplainLosses, stored as "explain-losses", default true
}

#[derive(Clone)]
pub(crate) struct JudgedMove {
    pub before: Arc<VisibleBoard>,
    /// The cells that the move opened without proof.
    pub opened: Vec<Cell>,
    pub hit_mine: bool,
    /// The flags on safe cells that made a chord go wrong.
    pub wrong_flags: Vec<Cell>,
}

pub(crate) struct MoveVerdict {
    pub(super) judgement: Judgement,
    pub(super) judged: JudgedMove,
}

fn judge_loss(game: Shown<LiveGame>, mut cells: AllCells, mut coach: Shown<&mut Coach>) {
    if let Some(Loss { before, hit, wrong_flags, .. }) = Loss::of(&game, &cells.of(game.entity)) {
        coach.judge(JudgedMove { before: before.into(), opened: hit, hit_mine: true, wrong_flags }, &game);
    }
}

/// A verdict's proof is walked on the board as it was before the move.
fn turn_back_board(coach: Shown<&Coach>, mut earlier: Shown<&mut EarlierPosition>, mut highlights: ResMut<Highlights>) {
    earlier.0 = match coach.topic() {
        Topic::Verdict(MoveVerdict { judged, .. }) if coach.is_walking() => {
            highlights.add_earlier(Highlight::WrongFlag, judged.wrong_flags.iter().copied());
            Some(judged.before.clone())
        }
        _ => None,
    };
}

/// The verdict for a card, with the button that leads to its proof. The cells that it speaks of are marked.
pub(crate) fn describe_verdict(coach: &Coach, board: &AnyBoardItem, highlights: &mut Highlights) -> Option<CardPart> {
    let ruling = match coach.topic() {
        Topic::Judging(..) => return Some(CardPart::Note(Msg::CoachThinking.into())),
        Topic::Verdict(ruling) if !coach.is_walking() => ruling,
        _ => return None,
    };
    // A replay stops before the move, so nothing else shows where it was.
    if !board.is_live {
        highlights.add(Highlight::Played, &ruling.judged.opened);
    }
    let sentences = ruling.describe(highlights);
    // The view stays still at a loss unless the words point elsewhere, and comes back to it after the proof.
    let pointed_at =
        [Highlight::Safe, Highlight::Guess, Highlight::WrongFlag].map(|mark| highlights.cells(mark).next());
    let played = ruling.judged.opened.first().copied().filter(|_| !board.is_live || coach.has_walked());
    highlights.focus = played.or(pointed_at.into_iter().flatten().next());
    Some(match ruling.walk() {
        Some(_) => CardPart::SentencesWithButton(sentences, why_button()),
        None => CardPart::Sentences(sentences),
    })
}

impl MoveVerdict {
    pub(super) fn walk(&self) -> Option<&Walk> {
        match &self.judgement.verdict {
            Verdict::Provable { step, .. } | Verdict::Needless { step, .. } => Some(&step.walk),
            Verdict::Forced { .. } | Verdict::Unknown { .. } => None,
        }
    }

    fn describe(&self, highlights: &mut Highlights) -> Vec<Phrase> {
        let wrong_flags = &self.judged.wrong_flags;
        highlights.add(Highlight::WrongFlag, wrong_flags);
        let chord = (!wrong_flags.is_empty()).then(|| Msg::VerdictChord.phrase().count("flags", wrong_flags));
        let verdict = match &self.judgement.verdict {
            Verdict::Provable { .. } => vec![Msg::VerdictProvable.into()],
            Verdict::Needless { risk, step } => {
                highlights.add(Highlight::Safe, &step.safe);
                vec![Msg::VerdictNeedless.phrase().nested("risk", percent(*risk)).count("cells", &step.safe)]
            }
            Verdict::Forced { risk, best } => self.describe_forced(*risk, best, highlights),
            Verdict::Unknown { risk } => vec![Msg::VerdictUnknown.phrase().nested("risk", percent(*risk))],
        };
        chord.into_iter().chain(verdict).collect()
    }

    fn describe_forced(&self, risk: f64, best: &Guess, highlights: &mut Highlights) -> Vec<Phrase> {
        let pocket = &self.judgement.pocket;
        if !pocket.is_empty() {
            highlights.add_group(OutlinedGroup { cells: pocket.clone(), label: None, emphasis: Emphasis::Plain });
        }
        let was_best = self.judgement.was_best_guess || percent(risk) == percent(best.risk);
        let is_fifty_fifty = !pocket.is_empty() && was_best && percent(risk) == percent(0.5);
        let luck = (self.judged.hit_mine && was_best).then(|| Msg::VerdictBadLuck.into());
        let why_forced = match () {
            () if is_fifty_fifty => return luck.into_iter().chain([Msg::VerdictFiftyFifty.into()]).collect(),
            () if pocket.is_empty() => Msg::VerdictNothingProvable,
            () => Msg::VerdictSealed,
        };
        let choice = if was_best {
            Msg::VerdictBestGuess.phrase()
        } else {
            highlights.add(Highlight::Guess, &[best.cell]);
            Msg::VerdictWorseGuess.phrase().nested("best", percent(best.risk))
        };
        luck.into_iter().chain([why_forced.into(), choice.nested("risk", percent(risk))]).collect()
    }
}
