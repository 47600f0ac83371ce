//! An own deck, and the procedures of a swap.

use parlour::deck::{self, Applied, ApplyOptions, Mail, Offered, Terms};
use parlour_wasm::{Arg, Error, Result, With, arg, file, json, list, object, ts};
use wasm_bindgen::prelude::*;

use crate::context::Context;

/// An own deck whose signatures and history hold. A registered player passes `user` to each procedure.
/// Whenever `revision` has grown, save `toBytes()` before sending the file that the procedure gave.
#[wasm_bindgen]
pub struct Deck(deck::Deck);

#[wasm_bindgen]
impl Deck {
    /// Deals 32 to 64 cards, 48 by default, to `user` or else to a new guest.
    pub fn deal(options: Option<ts::DealOptions>) -> Result<Deck> {
        let options = arg!(options);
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

    /// Whether `other` is this deck as it is or once was, rather than a newer copy, a fork or another deck.
    pub fn includes(&self, other: &Deck) -> bool {
        self.0.includes(&other.0)
    }

    /// The cards that no live offer has reserved, a double twice.
    #[wasm_bindgen(js_name = freeCards, unchecked_return_type = "decks.Card[]")]
    pub fn free_cards(&self, context: Option<ts::Context>) -> Result {
        Ok(json(&self.0.free_cards(Context::read(&arg!(context))?.now)))
    }

    #[wasm_bindgen(unchecked_return_type = "decks.DeckSummary")]
    pub fn summary(&self, context: Option<ts::Context>) -> Result {
        Ok(json(&self.0.summary(&Context::read(&arg!(context))?.trust)))
    }

    /// The offers made and accepted, in the order of the history.
    #[wasm_bindgen(unchecked_return_type = "decks.OfferStatus[]")]
    pub fn offers(&self, context: Option<ts::Context>) -> Result {
        let context = Context::read(&arg!(context))?;
        Ok(json(&self.0.offers(&context.trust, context.now)))
    }

    #[wasm_bindgen(unchecked_return_type = "decks.Bonus")]
    pub fn bonus(&self, context: Option<ts::Context>) -> Result {
        let context = Context::read(&arg!(context))?;
        Ok(json(&self.0.bonus(context.user(), &context.trust)))
    }

    /// The cards and bonus cards, for a game of Tralihs.
    #[wasm_bindgen(js_name = playDeck, unchecked_return_type = "decks.PlayDeck")]
    pub fn play_deck(&self, context: Option<ts::Context>) -> Result {
        let context = Context::read(&arg!(context))?;
        Ok(json(&self.0.play_deck(context.user(), &context.trust)))
    }

    /// A propose deck. It binds nobody, and leaves the deck as it is.
    #[wasm_bindgen(unchecked_return_type = "Bytes")]
    pub fn propose(&self, terms: ts::Terms, context: Option<ts::Context>) -> Result {
        let context = Context::read(&arg!(context))?;
        Ok(file(&self.0.propose(&read_terms(arg!(terms))?, context.user(), context.now)?.to_bytes()))
    }

    /// A binding offer of one swap, which reserves each card that it may discard.
    #[wasm_bindgen(unchecked_return_type = "decks.Offered")]
    pub fn offer(&mut self, terms: ts::Terms, to: ts::Addressee, context: Option<ts::Context>) -> Result {
        let (terms, context) = (read_terms(arg!(terms))?, Context::read(&arg!(context))?);
        Ok(offered(&self.0.offer(&terms, arg!(to).get()?, context.user(), context.now, context.random)?))
    }

    /// An offer to the maker of a propose deck, of the cards that match it and any `terms`.
    #[wasm_bindgen(unchecked_return_type = "decks.Offered")]
    pub fn reply(&mut self, proposal: ts::Source, options: Option<ts::ReplyOptions>) -> Result {
        let (context, ApplyOptions { terms, .. }) = apply_options(&arg!(options))?;
        let proposal = read_mail(&arg!(proposal))?;
        Ok(offered(&self.0.reply(&proposal, terms.as_ref(), context.user(), context.now, context.random)?))
    }

    /// The swaps that a mailed file of any kind makes possible. It throws if there are none, and needs no key.
    #[wasm_bindgen(unchecked_return_type = "decks.Prospect")]
    pub fn preview(&self, mail: ts::Source, context: Option<ts::Context>) -> Result {
        Ok(json(&self.0.preview(&read_mail(&arg!(mail))?, Context::read(&arg!(context))?.now)?))
    }

    /// Accepts an offer, completes or returns the answer to an own offer, or undoes a swap that was returned.
    /// Whenever it gives an `answer`, send that back.
    #[wasm_bindgen(unchecked_return_type = "decks.Applied")]
    pub fn apply(&mut self, mail: ts::Source, options: Option<ts::ApplyOptions>) -> Result {
        let (context, options) = apply_options(&arg!(options))?;
        Ok(applied(&self.0.apply(&read_mail(&arg!(mail))?, &options, context.user(), context.now)?))
    }

    /// Applies several files, oldest first, and judges each on its own.
    #[wasm_bindgen(js_name = applyAll, unchecked_return_type = "decks.Application[]")]
    pub fn apply_all(&mut self, mails: ts::Sources, options: Option<ts::ApplyOptions>) -> Result {
        let (context, options) = apply_options(&arg!(options))?;
        let mails = arg!(mails).items()?.iter().map(read_mail).collect::<Result<Vec<_>>>()?;
        let results = self.0.apply_all(&mails, &options, context.user(), context.now);
        Ok(list(results.into_iter().map(|(index, result)| match result {
            Ok(done) => object().with("index", index).with("applied", applied(&done)),
            Err(refusal) => object().with("index", index).with("refused", Error::refusal_data(refusal)),
        })))
    }

    /// Cancels an offer, and makes it again with today's date.
    #[wasm_bindgen(unchecked_return_type = "decks.Offered")]
    pub fn renew(&mut self, offer: ts::Id, context: Option<ts::Context>) -> Result {
        let context = Context::read(&arg!(context))?;
        Ok(offered(&self.0.renew(arg!(offer).parse()?, context.user(), context.now, context.random)?))
    }

    /// Frees the cards that an offer reserves, and tells whether that changed anything.
    pub fn cancel(&mut self, offer: ts::Id, context: Option<ts::Context>) -> Result<bool> {
        let context = Context::read(&arg!(context))?;
        Ok(self.0.cancel(arg!(offer).parse()?, context.user(), context.now)?)
    }

    /// A live offer's swap deck, an accepted offer's swapped deck with a fresh date, or the return with an id
    /// from an offer's `returns`.
    #[wasm_bindgen(unchecked_return_type = "Bytes")]
    pub fn resend(&self, offer: ts::Id, context: Option<ts::Context>) -> Result {
        let context = Context::read(&arg!(context))?;
        Ok(file(&self.0.resend(arg!(offer).parse()?, context.user(), context.now)?.to_bytes()))
    }
}

fn read_mail(mail: &Arg) -> Result<Mail> {
    Ok(Mail::from_bytes(&mail.bytes()?)?)
}

fn read_terms(terms: Arg) -> Result<Terms> {
    let selection = |words: Arg| match words.value().is_array() {
        true => words.get::<Vec<String>>().map(|words| words.join(" ")),
        false => words.text(),
    };
    Ok(Terms::parse(&selection(terms.field("discard"))?, &selection(terms.field("obtain"))?)?)
}

fn apply_options(asked: &Arg) -> Result<(Context, ApplyOptions)> {
    let mut options = ApplyOptions::default();
    options.terms = asked.field("terms").given().map(read_terms).transpose()?;
    options.late = asked.field("late").get_or_default()?;
    options.return_answer = asked.field("return_answer").get_or_default()?;
    options.dry_run = asked.field("dry_run").get_or_default()?;
    Ok((Context::read(asked)?, options))
}

fn offered(offered: &Offered) -> JsValue {
    let made = object().with("id", json(&offered.id)).with("repeated", offered.repeated);
    made.with("mail", file(&offered.mail.to_bytes()))
}

fn applied(applied: &Applied) -> JsValue {
    let answer = applied.answer.as_ref().map_or(JsValue::NULL, |mail| file(&mail.to_bytes()));
    json(applied).with("took_effect", applied.outcome.took_effect()).with("answer", answer)
}
