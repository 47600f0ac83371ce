//! Cards, registration, decks and swaps.

use chrono::{DateTime, Utc};
use parlour::deck::{
    AnyFile, Applied, ApplyOptions, Audit, Card, Certificate, Collection, Deck, Issuer, IssuerKey,
    KeyRequest, Mail, Offered, PlayDeck, PlayerKey, PublicKey, Registration, Terms, Trust,
};

use crate::json::{Failure, Json, Result};
use crate::objects;
use crate::request::Request;

/// The arguments that `context.ts` sends.
impl Request {
    pub fn user(&self) -> Result<Option<Registration>> {
        self.has("user").then(|| Ok(Registration::from_bytes(&self.bytes("user")?)?)).transpose()
    }

    pub fn trust(&self) -> Result<Trust> {
        let mut trust = self.user()?.as_ref().map(Trust::from).unwrap_or_default();
        for issuer in self.all_bytes("trust")? {
            trust.add(&Issuer::from_bytes(&issuer)?);
        }
        Ok(trust)
    }

    fn now(&self) -> Result<DateTime<Utc>> {
        self.get("now")
    }

    fn random(&self) -> Result<[u8; 32]> {
        let bytes = self.bytes("random")?;
        bytes.try_into().map_err(|_| Failure::bad_argument("`random` must have 32 bytes"))
    }

    fn mail(&self) -> Result<Mail> {
        Ok(Mail::from_bytes(&self.bytes("mail")?)?)
    }

    fn terms(&self) -> Result<Terms> {
        Ok(Terms::parse(&self.get::<String>("discard")?, &self.get::<String>("obtain")?)?)
    }

    fn apply_options(&self) -> Result<ApplyOptions> {
        let mut options = ApplyOptions::default();
        options.terms = self.has("discard").then(|| self.terms()).transpose()?;
        options.late = self.get_or_default("late")?;
        Ok(options)
    }
}

pub fn run(verb: &str, request: &Request) -> Result<Json> {
    let name = || request.get::<String>("name");
    let issuer = || -> Result<_> { Ok(IssuerKey::from_bytes(&request.bytes("key")?)?) };
    Ok(match verb {
        "collections" => Json::list(Collection::all().map(collection)),
        "fresh" => Json::of(&PlayDeck::fresh(request.get("seed")?)),
        "new-issuer" => {
            let key = IssuerKey::new(&name()?, request.random()?)?;
            key_files(&key.to_bytes(), &key.issuer().to_bytes())
        }
        "new-key" => {
            let key = PlayerKey::new(request.random()?);
            key_files(&key.to_bytes(), &key.request().to_bytes())
        }
        "register" => {
            Json::file(&issuer()?.register(&name()?, request.now()?, request.random()?)?.to_bytes())
        }
        "certify" => {
            let asked = KeyRequest::from_bytes(&request.bytes("request")?)?;
            Json::file(&issuer()?.certify(&name()?, &asked, request.now()?)?.to_bytes())
        }
        "install" => {
            let certificate = Certificate::from_bytes(&request.bytes("certificate")?)?;
            Json::file(&PlayerKey::from_bytes(&request.bytes("key")?)?.install(certificate)?.to_bytes())
        }
        "inspect" => inspect(request)?,
        "audit" => audit(request)?,
        _ => return request.unknown_job(),
    })
}

pub fn run_on_deck(verb: &str, request: &Request) -> Result<Json> {
    let user = request.user()?;
    let user = user.as_ref();
    let deck = match verb {
        "deal" => {
            let size = request.optional("size")?.unwrap_or(Deck::DEFAULT_SIZE);
            Deck::new(size, user, request.now()?, request.random()?)?
        }
        "read" => Deck::from_bytes(&request.bytes("source")?)?,
        _ => return look(verb, request, user),
    };
    Ok(objects::keep(deck))
}

/// The jobs that leave a deck as it is.
fn look(verb: &str, request: &Request, user: Option<&Registration>) -> Result<Json> {
    let shared = request.object::<Deck>("handle")?;
    let deck = shared.borrow();
    Ok(match verb {
        "bytes" => Json::file(&deck.to_bytes()),
        "id" => Json::of(&deck.id()),
        "revision" => Json::of(&deck.revision()),
        "includes" => Json::of(&deck.includes(&request.object::<Deck>("other")?.borrow())),
        "free-cards" => Json::of(&deck.free_cards(request.now()?)),
        "summary" => Json::of(&deck.summary(&request.trust()?)),
        "offers" => Json::of(&deck.offers(&request.trust()?, request.now()?)),
        "bonus" => Json::of(&deck.bonus(user, &request.trust()?)),
        "play-deck" => Json::of(&deck.play_deck(user, &request.trust()?)),
        "preview" => Json::of(&deck.preview(&request.mail()?, request.now()?)?),
        "propose" => Json::file(&deck.propose(&request.terms()?, user, request.now()?)?.to_bytes()),
        "resend" => Json::file(&deck.resend(request.parse("offer")?, user, request.now()?)?.to_bytes()),
        _ => {
            drop(deck);
            return change(&mut shared.borrow_mut(), verb, request, user);
        }
    })
}

fn change(deck: &mut Deck, verb: &str, request: &Request, user: Option<&Registration>) -> Result<Json> {
    let (now, random, options) = (request.now()?, request.random()?, request.apply_options()?);
    Ok(match verb {
        "offer" => offered(&deck.offer(&request.terms()?, request.get("to")?, user, now, random)?),
        "reply" => offered(&deck.reply(&request.mail()?, options.terms.as_ref(), user, now, random)?),
        "renew" => offered(&deck.renew(request.parse("offer")?, user, now, random)?),
        "cancel" => Json::of(&deck.cancel(request.parse("offer")?, user, now)?),
        "apply" => applied(&deck.apply(&request.mail()?, &options, user, now)?),
        "apply-all" => {
            let files = request.all_bytes("mails")?;
            let mails =
                files.iter().map(|file| Mail::from_bytes(file)).collect::<parlour::Result<Vec<_>>>()?;
            Json::list(deck.apply_all(&mails, &options, user, now).into_iter().map(|(index, result)| {
                let json = Json::object().with("index", &index);
                match result {
                    Ok(done) => json.with_json("applied", applied(&done)),
                    Err(refusal) => json.with_json("refused", Failure::from(refusal).into_json()),
                }
            }))
        }
        _ => return request.unknown_job(),
    })
}

fn offered(offered: &Offered) -> Json {
    let json = Json::object().with("id", &offered.id).with("repeated", &offered.repeated);
    json.with_json("mail", Json::file(&offered.mail.to_bytes()))
}

fn applied(applied: &Applied) -> Json {
    let answer = applied.answer.as_ref().map_or_else(Json::null, |mail| Json::file(&mail.to_bytes()));
    Json::of(applied).with("took_effect", &applied.outcome.took_effect()).with_json("answer", answer)
}

fn key_files(secret: &[u8], public: &[u8]) -> Json {
    Json::object().with_json("secret", Json::file(secret)).with_json("public", Json::file(public))
}

fn collection(collection: Collection) -> Json {
    let card = |card: Card| {
        let json = Json::object().with("card", &card).with("collection", &collection);
        json.with("number", &card.number()).with("index", &card.index()).with("part", &card.part())
    };
    let json = Json::object().with("number", &collection).with("rare", &collection.is_rare());
    json.with_json("cards", Json::list(collection.cards().map(card)))
}

fn inspect(request: &Request) -> Result<Json> {
    let (file, trust) = (AnyFile::from_bytes(&request.bytes("source")?)?, request.trust()?);
    let kind = || Json::object().with("kind", &file.kind());
    let key = |key: PublicKey| kind().with("key", &key).with("code", &key.code());
    let issuer = |issuer: &Issuer| key(issuer.key()).with("name", issuer.name());
    let certificate = |certificate: &Certificate, trust: &Trust| {
        kind().with("player", &certificate.player(trust)).with("date", &certificate.date())
    };
    Ok(match &file {
        AnyFile::Deck(deck) => Json::of(&deck.summary(&trust)),
        AnyFile::Mail(mail) => Json::of(&mail.summary(&trust, request.now()?)),
        AnyFile::Registration(user) => certificate(user.certificate(), &Trust::from(user)),
        AnyFile::Certificate(found) => certificate(found, &trust),
        AnyFile::Issuer(found) => issuer(found),
        AnyFile::IssuerKey(found) => issuer(found.issuer()),
        AnyFile::KeyRequest(found) => key(found.key()),
        AnyFile::PlayerKey(found) => key(found.request().key()),
        _ => kind(),
    })
}

fn audit(request: &Request) -> Result<Json> {
    let mut audit = Audit::default();
    for bytes in request.all_bytes("sources")? {
        match AnyFile::from_bytes(&bytes)? {
            AnyFile::Deck(deck) => audit.add_deck(&deck),
            // Reading any other kind as mail gives the library's own refusal.
            _ => audit.add_mail(&Mail::from_bytes(&bytes)?),
        }
    }
    Ok(Json::list(audit.findings(&request.trust()?).iter().map(|finding| {
        Json::of(finding).with("message", &finding.to_string()).with("is_proof", &finding.is_proof())
    })))
}
