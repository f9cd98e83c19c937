//! Draws the headline figures of a finished game, under everything else. A click on them opens the rest.
//!
//! They never cover the board, so with no room under it they are only in the Game menu.

use bevy::prelude::*;

use super::{
    command::Context,
    overlay::Overlay,
    style::{FAINT_INK, INK, Metrics, PANEL, RULE, SELECTION},
    targets::{Target, Targets},
};
use crate::{
    clock::Alarm,
    schedule::Step,
    statistics::Figures,
    texts::Msg,
    view::{ExtraRoom, Geometry, Redrawn, label},
};

// Logical pixels.
const COLUMN: f32 = 150.0;
const PADDING: f32 = 6.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_figures.in_set(Step::Draw));
}

#[derive(PartialEq)]
struct Panel {
    /// Names and values.
    figures: Vec<[String; 2]>,
    more: String,
    columns: u16,
    text: f32,
    area: Rect,
}

fn draw_figures(
    context: Context,
    geometry: Res<Geometry>,
    window: Single<&Window>,
    targets: Targets,
    (mut room, mut alarm): (ResMut<ExtraRoom>, ResMut<Alarm>),
    mut drawn: Redrawn<Panel>,
) {
    let (screen, frame, figures) = (&context.screen, geometry.frame, &context.figures);
    let text = Metrics::new(screen, &Overlay::default()).text;
    let width = frame.width() as f32 / screen.scale;
    let columns =
        [6, 3, 2].into_iter().find(|&columns| f32::from(columns) * COLUMN + 2.0 * PADDING <= width).unwrap_or(1);
    let lines = (Figures::HEADLINES / usize::from(columns) + 1) as f32;
    let height = (lines * (1.35 * text).ceil() + 2.0 * PADDING).ceil();
    let advice = targets.area(Target::Advice).filter(|_| !context.advice.sentences.is_empty());
    let top = room.bottom_of_banner().max(frame.max.y).max(advice.map_or(0, |panel| panel.max.y as i32));
    let bottom = top + (height * screen.scale).ceil() as i32;

    let is_wanted = context.settings.show_statistics && !figures.all.is_empty() && !figures.is_dismissed;
    let is_shown = is_wanted && bottom <= screen.room_below(&window);
    let needed = if is_shown { IVec2::Y * bottom } else { IVec2::ZERO };
    if room.reborrow().map_unchanged(|room| &mut room.for_figures).set_if_neq(needed) {
        alarm.wake_at_once();
    }
    let panel = is_shown.then(|| Panel {
        figures: figures.all[..Figures::HEADLINES]
            .iter()
            .map(|figure| [context.texts.say(figure.name), context.texts.say(figure.value.clone())])
            .collect(),
        more: context.texts.say(Msg::FiguresMore),
        columns,
        text,
        area: Rect::from_corners(
            IVec2::new(frame.min.x, top).as_vec2() / screen.scale,
            IVec2::new(frame.max.x, bottom).as_vec2() / screen.scale,
        ),
    });
    drawn.show(panel, Panel::spawn);
}

impl Panel {
    fn spawn(&self, root: &mut EntityCommands) {
        let grid = Node {
            position_type: PositionType::Absolute,
            left: px(self.area.min.x),
            top: px(self.area.min.y),
            width: px(self.area.width()),
            height: px(self.area.height()),
            display: Display::Grid,
            grid_template_columns: RepeatedGridTrack::flex(self.columns, 1.0),
            padding: UiRect::axes(px(8), px(PADDING - 1.0)),
            border: UiRect::all(px(1)),
            column_gap: px(18),
            ..default()
        };
        root.insert((Target::Figures, grid, BackgroundColor(PANEL), BorderColor::all(RULE)));
        for [name, value] in &self.figures {
            let pair = children![label(name.clone(), self.text, FAINT_INK), label(value.clone(), self.text, INK)];
            root.with_child((Node { justify_content: JustifyContent::SpaceBetween, ..default() }, pair));
        }
        let last_row =
            Node { grid_column: GridPlacement::start_end(1, -1), justify_self: JustifySelf::End, ..default() };
        root.with_child((label(self.more.clone(), self.text, SELECTION), last_row));
    }
}
