//! An own deck, and the procedures of a swap.

use parlour::deck::{self, Applied, ApplyOptions, Mail, Outgoing};
use parlour_wasm::{Arg, Result, With, arg, file, json, list, ts};
use wasm_bindgen::prelude::*;

use crate::context::{Context, read_files};

/// An own deck whose signatures and history hold. A registered player passes `user` to each procedure.
/// Whenever `revision` has grown, save `toBytes()` before sending the file that the procedure gave.
#[wasm_bindgen]
pub struct Deck(deck::Deck);

#[wasm_bindgen]
impl Deck {
    /// Deals 32 to 64 cards, 48 by default, to `user` or else to a new guest.
    pub fn deal(options: Option<ts::DealOptions>) -> Result<Deck> {
        let options = arg!(options);
        options.expect_fields(&[Context::FIELDS, &["size"]].concat())?;
        let size = options.field("size").get::<Option<_>>()?.unwrap_or(deck::Deck::DEFAULT_SIZE);
        let context = Context::read(&options)?;
        Ok(Self(deck::Deck::new(size, context.user(), context.now, context.random)?))
    }

    pub fn read(source: ts::Source) -> Result<Deck> {
        Ok(Self(deck::Deck::from_bytes(&arg!(source).bytes()?)?))
    }

    /// The file. A guest's holds the secret key.
    #[wasm_bindgen(js_name = toBytes, unchecked_return_type = "Bytes")]
    pub fn to_bytes(&self) -> JsValue {
        file(&self.0.to_bytes())
    }

    #[wasm_bindgen(getter, unchecked_return_type = "decks.Id")]
    pub fn id(&self) -> JsValue {
        json(&self.0.id())
    }

    /// It grows with every change.
    #[wasm_bindgen(getter, unchecked_return_type = "number")]
    pub fn revision(&self) -> JsValue {
        json(&self.0.revision())
    }

    /// What `other` is to this deck.
    #[wasm_bindgen(unchecked_return_type = "decks.Relation")]
    pub fn compare(&self, other: &Deck) -> JsValue {
        json(&self.0.compare(&other.0))
    }

    /// The cards that no live offer has reserved, a double twice.
    #[wasm_bindgen(js_name = freeCards, unchecked_return_type = "decks.Card[]")]
    pub fn free_cards(&self, context: Option<ts::Context>) -> Result {
        Ok(json(&self.0.free_cards(Context::read(&arg!(context))?.now)))
    }

    #[wasm_bindgen(unchecked_return_type = "decks.Summary")]
    pub fn summary(&self, context: Option<ts::Context>) -> Result {
        Ok(json(&self.0.summary(Context::read(&arg!(context))?.trust())))
    }

    /// The offers made and accepted, in the order of the history.
    #[wasm_bindgen(unchecked_return_type = "decks.OfferList")]
    pub fn offers(&self, context: Option<ts::Context>) -> Result {
        let context = Context::read(&arg!(context))?;
        Ok(json(&self.0.offers(context.trust(), context.now)))
    }

    #[wasm_bindgen(unchecked_return_type = "decks.Bonus")]
    pub fn bonus(&self, context: Option<ts::Context>) -> Result {
        let context = Context::read(&arg!(context))?;
        Ok(json(&self.0.bonus(context.user(), context.trust())))
    }

    /// The cards and bonus cards, for a game of Tralihs.
    #[wasm_bindgen(js_name = playDeck, unchecked_return_type = "decks.PlayDeck")]
    pub fn play_deck(&self, context: Option<ts::Context>) -> Result {
        let context = Context::read(&arg!(context))?;
        Ok(json(&self.0.play_deck(context.user(), context.trust())))
    }

    /// A propose deck. It binds nobody, and leaves the deck as it is.
    #[wasm_bindgen(unchecked_return_type = "own.Outgoing")]
    pub fn propose(&self, terms: ts::Terms, context: Option<ts::Context>) -> Result {
        let context = Context::read(&arg!(context))?;
        Ok(outgoing(self.0.propose(&read_terms(arg!(terms))?, context.user(), context.now)?, &context))
    }

    /// A binding offer of one swap, which reserves each card that it may discard.
    #[wasm_bindgen(unchecked_return_type = "own.Outgoing")]
    pub fn offer(&mut self, terms: ts::Terms, to: ts::Addressee, context: Option<ts::Context>) -> Result {
        let (terms, context) = (read_terms(arg!(terms))?, Context::read(&arg!(context))?);
        Ok(outgoing(
            self.0.offer(&terms, arg!(to).get()?, context.user(), context.now, context.random)?,
            &context,
        ))
    }

    /// An offer to the maker of a propose deck, of the cards that match it and any `terms`.
    #[wasm_bindgen(unchecked_return_type = "own.Outgoing")]
    pub fn reply(&mut self, proposal: ts::Source, options: Option<ts::ReplyOptions>) -> Result {
        let (context, ApplyOptions { terms, .. }) = apply_options(arg!(options))?;
        let proposal = read_mail(&arg!(proposal))?;
        Ok(outgoing(
            self.0.reply(&proposal, terms.as_ref(), context.user(), context.now, context.random)?,
            &context,
        ))
    }

    /// The swaps that a mailed file of any kind makes possible. It throws if there are none, and needs no key.
    #[wasm_bindgen(unchecked_return_type = "decks.Preview")]
    pub fn preview(&self, mail: ts::Source, context: Option<ts::Context>) -> Result {
        Ok(json(&self.0.preview(&read_mail(&arg!(mail))?, Context::read(&arg!(context))?.now)?))
    }

    /// Accepts an offer, completes or returns the answer to an own offer, or undoes a swap that was returned.
    /// Whenever it gives an `answer`, send that back.
    #[wasm_bindgen(unchecked_return_type = "decks.Applied & own.Answered")]
    pub fn apply(&mut self, mail: ts::Source, options: Option<ts::ApplyOptions>) -> Result {
        let (context, options) = apply_options(arg!(options))?;
        let applied = self.0.apply(&read_mail(&arg!(mail))?, &options, context.user(), context.now)?;
        Ok(json(&applied).with("answer", answer(Some(&applied))))
    }

    /// Applies several files, oldest first, and judges each on its own, as `deck apply` does.
    #[wasm_bindgen(js_name = applyAll, unchecked_return_type = "own.AppliedFiles")]
    pub fn apply_all(&mut self, mails: ts::NamedFiles, options: Option<ts::ApplyOptions>) -> Result {
        let (mails, (context, options)) =
            (read_files(arg!(mails), Mail::from_bytes)?, apply_options(arg!(options))?);
        let report = self.0.apply_files(mails, &options, context.user(), context.trust(), context.now);
        let files = report.files.iter().map(|file| json(file).with("answer", answer(file.applied.as_ref())));
        Ok(json(&report).with("files", list(files)))
    }

    /// Cancels an offer, and makes it again with today's date.
    #[wasm_bindgen(unchecked_return_type = "own.Outgoing")]
    pub fn renew(&mut self, offer: ts::Id, context: Option<ts::Context>) -> Result {
        let context = Context::read(&arg!(context))?;
        Ok(outgoing(
            self.0.renew(arg!(offer).parse()?, context.user(), context.now, context.random)?,
            &context,
        ))
    }

    /// Frees the cards that an offer reserves.
    #[wasm_bindgen(unchecked_return_type = "decks.Cancelled")]
    pub fn cancel(&mut self, offer: ts::Id, context: Option<ts::Context>) -> Result {
        let context = Context::read(&arg!(context))?;
        Ok(json(&self.0.cancel(arg!(offer).parse()?, context.user(), context.now)?))
    }

    /// A live offer's swap deck, an accepted offer's swapped deck with a fresh date, or the return with an id
    /// from an offer's `returns`.
    #[wasm_bindgen(unchecked_return_type = "own.Outgoing")]
    pub fn resend(&self, offer: ts::Id, context: Option<ts::Context>) -> Result {
        let context = Context::read(&arg!(context))?;
        Ok(outgoing(self.0.resend(arg!(offer).parse()?, context.user(), context.now)?, &context))
    }
}

fn read_mail(mail: &Arg) -> Result<Mail> {
    Ok(Mail::from_bytes(&mail.bytes()?)?)
}

/// Parsed rather than deserialised, so that a word which names no card keeps the library's code and help.
fn read_terms(terms: Arg) -> Result<deck::Terms> {
    let selection = |words: Arg| match words.value().is_array() {
        true => words.get::<Vec<String>>().map(|words| words.join(" ")),
        false => words.text(),
    };
    Ok(deck::Terms::parse(&selection(terms.field("discard"))?, &selection(terms.field("obtain"))?)?)
}

fn apply_options(asked: Arg) -> Result<(Context, ApplyOptions)> {
    let mut options: ApplyOptions = asked.without(Context::FIELDS).without(&["terms"]).get()?;
    options.terms = asked.field("terms").given().map(read_terms).transpose()?;
    Ok((Context::read(&asked)?, options))
}

fn outgoing(made: Outgoing, context: &Context) -> JsValue {
    json(&made.report(context.trust(), context.now)).with("mail", file(&made.mail.to_bytes()))
}

fn answer(applied: Option<&Applied>) -> JsValue {
    applied.and_then(|applied| applied.answer.as_ref()).map_or(JsValue::NULL, |mail| file(&mail.to_bytes()))
}
