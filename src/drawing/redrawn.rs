//! Draws a part of the window from a plain value, and again only when the value, the theme or the language differs.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{locale::Texts, theme::Look};

#[derive(SystemParam)]
pub(crate) struct Redrawn<'w, 's, Model: Send + 'static> {
    commands: Commands<'w, 's>,
    look: Res<'w, Look>,
    texts: Res<'w, Texts>,
    drawn: Local<'s, Option<(Model, Entity)>>,
}

impl<Model: PartialEq + Send + 'static> Redrawn<'_, '_, Model> {
    /// `draw` fills a new root entity, which is named after the model. `None` shows nothing.
    /// Returns whether anything changed.
    pub(crate) fn show(&mut self, model: Option<Model>, draw: impl FnOnce(&Model, &mut EntityCommands)) -> bool {
        // A root that belongs to a state has gone with it, even if that state is back by now.
        let is_gone = self.drawn.take_if(|(_, root)| self.commands.get_entity(*root).is_err()).is_some();
        let is_stale = is_gone || self.look.is_changed() || self.texts.is_changed();
        if !is_stale && self.drawn.as_ref().map(|(old, _)| old) == model.as_ref() {
            return false;
        }
        if let Some((_, root)) = self.drawn.take() {
            self.commands.entity(root).despawn();
        }
        *self.drawn = model.map(|model| {
            let mut root = self.commands.spawn(Name::new(ShortName::of::<Model>().to_string()));
            draw(&model, &mut root);
            (model, root.id())
        });
        true
    }

    /// Does the same as [`Redrawn::show`], for a root whose children are sprites.
    pub(crate) fn show_sprites(
        &mut self,
        model: Option<Model>,
        draw: impl FnOnce(&Model, &mut EntityCommands),
    ) -> bool {
        self.show(model, |model, root| draw(model, root.insert((Transform::default(), Visibility::default()))))
    }
}
