//! What a position's cells do not say: how many mines it has in all, and whether the board goes on beyond an edge.

use bevy::prelude::*;
use minefield::{Edge, Edges, VisibleBoard};

use super::opening::open_analysis;
use crate::{
    app::{Action, Msg, Phrase},
    game::levels::keypad,
    ui::{Block, Control, Dialog, Field, Form, Handler, PushButton, Response, Styles},
};

/// The largest total has six digits.
const MOST_CHARACTERS: usize = 8;

#[derive(Clone)]
struct TotalChoice {
    position: VisibleBoard,
    typed: String,
}

pub(super) fn total_dialog(position: &VisibleBoard) -> Dialog {
    let typed = position.total().map_or(String::new(), |total| total.to_string());
    Dialog::with(total_form, TotalChoice { position: position.clone(), typed })
}

pub(super) fn total_button(position: &VisibleBoard) -> PushButton {
    PushButton::new(Msg::ButtonSetTotal, total_dialog(position))
}

/// Says what is unknown of the position, if anything is.
pub(super) fn describe_unknowns(position: &VisibleBoard) -> Option<Phrase> {
    match position.cut() {
        Edges::NONE => position.total().is_none().then(|| Msg::TotalUnknown.into()),
        cut => Some(Msg::TotalCut.phrase().nested("edges", name_edges(cut))),
    }
}

fn edge_name(edge: Edge) -> Msg {
    match edge {
        Edge::Left => Msg::EdgeLeft,
        Edge::Right => Msg::EdgeRight,
        Edge::Top => Msg::EdgeTop,
        Edge::Bottom => Msg::EdgeBottom,
    }
}

fn name_edges(edges: Edges) -> Phrase {
    edges
        .iter()
        .map(|edge| edge_name(edge).phrase())
        .reduce(|first, next| Msg::TotalEdges.phrase().nested("first", first).nested("next", next))
        .unwrap_or(Phrase::verbatim(""))
}

fn total_form(In(choice): In<TotalChoice>, styles: Styles) -> Form {
    let (mut form, position) = (Form::new(Msg::TotalTitle), choice.position.clone());
    let on_edit =
        Handler::new(move |typed| Dialog::with(total_form, TotalChoice { position: position.clone(), typed }));
    let control = form.add(Control::Field { text: choice.typed.clone(), most_bytes: MOST_CHARACTERS, on_edit });
    let completed = choice.completed();
    form.blocks.push(Block::Fields(vec![Field { label: Msg::TotalMines.into(), control }]));
    form.blocks.push(completed.clone().map_or_else(Block::Complaint, |_| Block::Note(Msg::TotalHow.into())));
    form.blocks.extend(styles.of_overlay().is_for_finger.then(keypad).into_iter().flatten());
    let edges = Edge::ALL.map(|edge| form.add_button(choice.edge_button(edge)));
    form.blocks.extend([Block::Text(Msg::TotalGoesOn.into()), Block::Segments(edges.into())]);
    let confirm = match completed {
        Ok(position) => Action::run_with(open_analysis, position).into(),
        Err(_) => Dialog::with(total_form, choice).into(),
    };
    form.buttons([(Msg::ButtonOk, confirm), (Msg::ButtonCancel, Response::Close)])
}

impl TotalChoice {
    fn completed(&self) -> Result<VisibleBoard, Phrase> {
        let (position, typed) = (self.position.clone(), self.typed.trim());
        match typed.parse() {
            Ok(total) => position.with_total(total).map_err(Phrase::from),
            Err(_) if ["", "?"].contains(&typed) => Ok(position.with_unknown_total()),
            Err(_) => Err(Msg::CustomNotANumber.phrase().nested("field", Msg::TotalMines).text("text", typed)),
        }
    }

    fn edge_button(&self, edge: Edge) -> PushButton {
        let cut = self.position.cut();
        let position =
            self.position.clone().with_cut(if cut.contains(edge) { cut.without(edge) } else { cut.with(edge) });
        PushButton::new(edge_name(edge), Dialog::with(total_form, Self { position, ..self.clone() }))
            .on(cut.contains(edge))
    }
}
