//! The dialog with the ten fastest wins of each kind of board.

use minefield::{FirstClick, Grade, Size};

use super::{
    command::{Command, Context, Dialog, Page},
    form::{Block, Control, Form, TableCell, TableRow},
};
use crate::{
    actions::Action,
    clock::local_date,
    records::{GameResult, Kind, Mode, Outcome, Records},
    texts::{Msg, Phrase},
};

const LEVELS: [(Size, Msg); 4] = [
    (Size::RANKED_BEGINNER, Msg::LevelBeginner),
    (Size::BEGINNER, Msg::LevelBeginner),
    (Size::INTERMEDIATE, Msg::LevelIntermediate),
    (Size::EXPERT, Msg::LevelExpert),
];

pub(super) fn form(context: &Context, page: Page) -> Form {
    let pages = pages(context, page);
    let place = pages.iter().position(|&other| other == page).unwrap_or_default();
    let mut form = Form::new(context, Msg::BestTitle);
    let mut turn = |label: Msg, steps: usize| {
        let command = Command::Show(Dialog::BestTimes(pages[(place + steps) % pages.len()]));
        form.add(Control::Button { label: context.texts.say(label), command })
    };
    let (previous, next) = (turn(Msg::ButtonPrevious, pages.len() - 1), turn(Msg::ButtonNext, 1));
    let (caption, results): (Phrase, Vec<&GameResult>) = match page {
        Page::Kind(kind) => (caption(kind), context.records.best(kind).iter().collect()),
        Page::Daily => (Msg::BestDaily.into(), context.records.daily_results().collect()),
    };
    form.blocks.push(Block::Pager { caption: context.texts.say(caption), previous, next });
    // Always ten rows, so that the buttons stay under the pointer from one page to the next.
    let rows = (0..Records::LISTED).map(|place| row(context, place, results.get(place).copied()));
    form.blocks.push(Block::Table(rows.collect()));
    let reset = (!context.records.is_empty()).then_some((Msg::ButtonReset, Command::Show(Dialog::ConfirmReset(page))));
    form.buttons(context, [(Msg::ButtonOk, Command::Close)].into_iter().chain(reset))
}

pub(super) fn reset_form(context: &Context, page: Page) -> Form {
    let back = Command::Show(Dialog::BestTimes(page));
    let reset = Command::DoAndShow(Action::ResetRecords, Dialog::BestTimes(page));
    let form = Form::new(context, Msg::ResetTitle).text(context, Msg::ResetQuestion);
    Form { cancel: back.clone(), ..form.buttons(context, [(Msg::ButtonCancel, back), (Msg::ButtonErase, reset)]) }
}

/// The three levels, any other kind that has a win or is on screen, and the daily boards.
fn pages(context: &Context, shown: Page) -> Vec<Page> {
    let sizes = [context.settings.beginner(), Size::INTERMEDIATE, Size::EXPERT];
    let mut kinds = sizes.map(|size| Kind::new(size, context.session.next.mode, context.settings.rules)).to_vec();
    kinds.extend(context.records.kinds());
    kinds.extend([context.page(), shown].into_iter().filter_map(|page| match page {
        Page::Kind(kind) => Some(kind),
        Page::Daily => None,
    }));
    kinds.sort_by_key(|&kind| (level(kind.size).is_none(), kind));
    kinds.dedup();
    kinds.into_iter().map(Page::Kind).chain([Page::Daily]).collect()
}

fn level(size: Size) -> Option<Msg> {
    LEVELS.iter().find(|(known, _)| *known == size).map(|&(_, name)| name)
}

fn caption(kind: Kind) -> Phrase {
    let rule = match (kind.mode, kind.first_click) {
        (Mode::Ordinary, FirstClick::Opening) => Msg::BestOpening,
        (Mode::Ordinary, FirstClick::Safe) => Msg::BestSafe,
        (Mode::NoGuess(None), _) => Msg::BestNoGuess,
        (Mode::NoGuess(Some(Grade::Single)), _) => Msg::BestSingle,
        (Mode::NoGuess(Some(Grade::Pair)), _) => Msg::BestPair,
        (Mode::NoGuess(Some(Grade::Deep)), _) => Msg::BestDeep,
    };
    Msg::BestKind.of_size(kind.size).nested("level", level(kind.size).unwrap_or(Msg::LevelCustom)).nested("rule", rule)
}

fn row(context: &Context, place: usize, result: Option<&GameResult>) -> TableRow {
    let is_record = result.is_some_and(|result| context.records.is_record(result));
    let remark = if result.is_some_and(|result| result.paused) {
        Some(Msg::BestPaused)
    } else {
        is_record.then_some(Msg::BestRecord)
    };
    let time = result.map_or(Msg::BestVacant.into(), time);
    let date = |result: &GameResult| result.daily.unwrap_or_else(|| local_date(result.ended)).to_string();
    TableRow {
        cells: vec![
            TableCell::Figure(format!("{}.", place + 1)),
            TableCell::Figure(context.texts.say(time)),
            TableCell::Figure(result.map(date).unwrap_or_default()),
            TableCell::Words(remark.map(|remark| context.texts.say(remark)).unwrap_or_default()),
        ],
        stands_out: is_record,
    }
}

/// The time of a win, or else how the game ended.
pub(super) fn time(result: &GameResult) -> Phrase {
    match result.outcome {
        Outcome::Won => Phrase::seconds(result.time),
        Outcome::Lost => Msg::BestLost.into(),
        Outcome::Abandoned => Msg::BestAbandoned.into(),
    }
}
