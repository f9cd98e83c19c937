//! The lists that drop down above the history.

use minefield::Size;

use super::{
    columns::Column,
    view::{Filter, HistoryView, ModeFilter, OutcomeFilter},
};
use crate::{
    app::{Msg, Phrase},
    board::Outcome,
    game::{levels::size_name, modes::Category},
    ui::{Item, PushButton},
};

/// `view_with` gives the view that a choice leads to.
pub(super) fn choice_list<T: Copy + PartialEq>(
    name: Msg,
    choices: impl IntoIterator<Item = (T, Phrase)>,
    current: T,
    view_with: impl Fn(T) -> HistoryView,
) -> PushButton {
    let item = |(choice, label)| Item::new(label, view_with(choice).show()).ticked(choice == current);
    PushButton::drop_down(name, choices.into_iter().map(item).collect())
}

pub(super) fn level_list(view: HistoryView, sizes: &[Size]) -> PushButton {
    let others = view.filter.size.filter(|size| !sizes.contains(size));
    let sizes = sizes.iter().copied().chain(others).map(|size| (Some(size), size_name(size)));
    let choices = [(None, Msg::HistoryAnyLevel.into())].into_iter().chain(sizes);
    choice_list(Msg::HistoryLevel, choices, view.filter.size, |size| HistoryView {
        filter: Filter { size, ..view.filter },
        ..view
    })
}

pub(super) fn mode_list(view: HistoryView) -> PushButton {
    let choices = [(ModeFilter::Any, Msg::HistoryAnyMode)]
        .into_iter()
        .chain(Category::ALL.map(|category| (ModeFilter::Counted(category), category.name())))
        .chain([(ModeFilter::Practice, Msg::PracticeTitle), (ModeFilter::Imported, Msg::HistoryImported)])
        .map(|(mode, name)| (mode, name.into()));
    choice_list(Msg::HistoryMode, choices, view.filter.mode, |mode| HistoryView {
        filter: Filter { mode, ..view.filter },
        ..view
    })
}

pub(super) fn outcome_list(view: HistoryView) -> PushButton {
    let choices = [
        (OutcomeFilter::WonOrLost, Msg::HistoryWinsAndLosses),
        (OutcomeFilter::Only(Outcome::Won), Msg::HistoryWins),
        (OutcomeFilter::Only(Outcome::Lost), Msg::HistoryLosses),
        (OutcomeFilter::Only(Outcome::Abandoned), Msg::HistoryGivenUp),
        (OutcomeFilter::Any, Msg::HistoryAnyResult),
    ];
    choice_list(
        Msg::HistoryResult,
        choices.map(|(outcome, name)| (outcome, name.into())),
        view.filter.outcome,
        |outcome| HistoryView { filter: Filter { outcome, ..view.filter }, ..view },
    )
}

/// A narrow screen lacks most of the headings, so this list sorts in their place.
pub(super) fn order_list(view: HistoryView) -> PushButton {
    let item = |column: Column| {
        let sorted = HistoryView { sorting: view.sorting.after_choosing(column), ..view };
        Item::new(column.name(), sorted.show()).ticked(column == view.sorting.column)
    };
    PushButton {
        label: Msg::HistoryOrder.into(),
        ..PushButton::drop_down(Msg::HistoryOrder, Column::ALL.map(item).into())
    }
}
