#include "engine/net/admission.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>

/* The padding makes a call as large as its reply. */
enum {
    CALL_PADDING = REPLY_SIZE - (DATAGRAM_HEADER + 1 + NOISE_FIRST_OVERHEAD),
    CALL_SIZE = REPLY_SIZE,
    PROOF_SIZE = DATAGRAM_HEADER + NOISE_THIRD_OVERHEAD,
    REFUSAL_SIZE = DATAGRAM_HEADER + 1,
    PROOFS_FOR_A_CALL = 16,
};

/* Argon2id's costs, which take about a twentieth of a second. */
enum { STRETCH_PASSES = 2, STRETCH_BYTES = 19 << 20 };

/* Callers with no code get a key exchange each this many seconds, or a burst of as many as fit in the second figure. */
static const double EXCHANGE_INTERVAL = 0.01, EXCHANGE_BURST = 0.2;

NoiseKey invite_secret_derive(const InviteSecret *secret, const char *purpose)
{
    NoiseKey key = {{0}}, derived;
    memcpy(key.bytes, secret->bytes, sizeof secret->bytes);
    crypto_auth_hmacsha256(derived.bytes, (const uint8_t *)purpose, strlen(purpose), key.bytes);
    return derived;
}

/* The salt is the host's public key, which is new each time that it hosts. */
static NoiseKey stretch(const Password *password, const NoiseKey *host)
{
    NoiseKey key;
    if (crypto_pwhash(key.bytes, sizeof key, password->text, strlen(password->text), host->bytes, STRETCH_PASSES,
                      STRETCH_BYTES, crypto_pwhash_ALG_ARGON2ID13) != 0)
        abort(); /* out of memory */
    return key;
}

/* The prologue is the call's header and its flag. With a code it has a key from that too, so that nobody else, such as
 * a listener at the relay, can make a call or a reply that is even read. */
static Handshake start_handshake(bool is_guest, const uint8_t *call, const InviteSecret *secret)
{
    uint8_t prologue[DATAGRAM_HEADER + 1 + NOISE_KEY_SIZE] = {0};
    memcpy(prologue, call, DATAGRAM_HEADER + 1);
    if (secret) memcpy(prologue + DATAGRAM_HEADER + 1, invite_secret_derive(secret, "prologue").bytes, NOISE_KEY_SIZE);
    Handshake handshake = noise_start(is_guest, prologue, sizeof prologue);
    if (secret) handshake.shared_secret = invite_secret_derive(secret, "proof");
    return handshake;
}

void acceptor_start(Acceptor *acceptor, const Password *password)
{
    memset(acceptor, 0, sizeof *acceptor);
    acceptor->identity = noise_key_pair(noise_random_key());
    acceptor->has_password = *password->text;
    if (acceptor->has_password) acceptor->password_key = stretch(password, &acceptor->identity.public_key);
}

static Datagram refusal_of(uint32_t id, DisconnectReason reason)
{
    Datagram refusal = datagram_begin(DATAGRAM_REFUSAL, id, 1);
    refusal.bytes[DATAGRAM_HEADER] = (uint8_t)reason;
    return refusal;
}

static PendingCall *find_pending(Acceptor *acceptor, uint32_t id)
{
    for (PendingCall *call = acceptor->pending; call < acceptor->pending + MAX_PENDING; call++)
        if (call->proofs_left > 0 && call->id == id) return call;
    return NULL;
}

static PendingCall *add_pending(Acceptor *acceptor, uint32_t id, Lock lock, Handshake handshake, double now)
{
    if (lock != LOCK_CODE) {
        if (acceptor->busy_until > now + EXCHANGE_BURST) return NULL;
        acceptor->busy_until = max(acceptor->busy_until, now) + EXCHANGE_INTERVAL;
    }
    if (lock == LOCK_PASSWORD) handshake.shared_secret = acceptor->password_key;
    handshake.identity = acceptor->identity;
    handshake.ephemeral = noise_key_pair(noise_random_key());
    Datagram reply = datagram_begin(DATAGRAM_REPLY, id, REPLY_SIZE - DATAGRAM_HEADER);
    if (!noise_write(&handshake, &(uint8_t){(uint8_t)lock}, 1, reply.bytes + DATAGRAM_HEADER)) return NULL;

    PendingCall *call = &acceptor->pending[acceptor->next];
    acceptor->next = (acceptor->next + 1) % MAX_PENDING;
    *call = (PendingCall){.id = id, .lock = lock, .proofs_left = PROOFS_FOR_A_CALL, .handshake = handshake};
    memcpy(call->reply, reply.bytes, REPLY_SIZE);
    return call;
}

static void answer_call(Acceptor *acceptor, const uint8_t *bytes, Route route, double now, Datagram *answer)
{
    const uint32_t id = datagram_id(bytes);
    const bool has_code = bytes[DATAGRAM_HEADER] == 1;
    const Lock lock = has_code ? LOCK_CODE : acceptor->has_password ? LOCK_PASSWORD : LOCK_OPEN;
    if (route == ROUTE_RELAY && !has_code) return;

    uint8_t padding[CALL_PADDING];
    Handshake handshake = start_handshake(false, bytes, has_code ? &acceptor->secret : NULL);
    if ((has_code && !acceptor->has_code) ||
        !noise_read(&handshake, bytes + DATAGRAM_HEADER + 1, CALL_PADDING, padding)) {
        if (has_code && route != ROUTE_RELAY) *answer = refusal_of(id, DISCONNECT_REASON_OLD_CODE);
        return;
    }
    if (lock == LOCK_OPEN && route != ROUTE_LOCAL) {
        *answer = refusal_of(id, DISCONNECT_REASON_PRIVATE);
        return;
    }
    const PendingCall *call = find_pending(acceptor, id);
    if (!call) call = add_pending(acceptor, id, lock, handshake, now);
    if (!call) return;
    answer->size = REPLY_SIZE;
    memcpy(answer->bytes, call->reply, REPLY_SIZE);
}

/* A proof that was altered looks like a wrong password, so a call may try a few. Only a guess at a password counts. */
static bool check_proof(PendingCall *call, const uint8_t *bytes, Route route, Datagram *answer, Admitted *admitted)
{
    if ((call->lock == LOCK_OPEN && route != ROUTE_LOCAL) || (call->lock != LOCK_CODE && route == ROUTE_RELAY))
        return false;
    if (!noise_read(&call->handshake, bytes + DATAGRAM_HEADER, 0, &(uint8_t){0})) {
        if (call->lock != LOCK_PASSWORD) return false;
        call->proofs_left--;
        *answer = refusal_of(call->id, DISCONNECT_REASON_WRONG_PASSWORD);
        return false;
    }
    *admitted = (Admitted){channel_from(&call->handshake, call->id), call->handshake.remote_identity, call->lock};
    sodium_memzero(call, sizeof *call);
    return true;
}

bool acceptor_receive(Acceptor *acceptor, const uint8_t *bytes, size_t size, Route route, double now, Datagram *answer,
                      Admitted *admitted)
{
    answer->size = 0;
    if (size == CALL_SIZE && bytes[0] == DATAGRAM_CALL) answer_call(acceptor, bytes, route, now, answer);
    if (size != PROOF_SIZE || bytes[0] != DATAGRAM_PROOF) return false;
    PendingCall *call = find_pending(acceptor, datagram_id(bytes));
    return call && check_proof(call, bytes, route, answer, admitted);
}

void caller_begin(Caller *caller)
{
    static const uint8_t PADDING[CALL_PADDING] = {0};
    caller->id = randombytes_random();
    caller->next = datagram_begin(DATAGRAM_CALL, caller->id, CALL_SIZE - DATAGRAM_HEADER);
    caller->next.bytes[DATAGRAM_HEADER] = caller->has_code;
    caller->handshake = start_handshake(true, caller->next.bytes, caller->has_code ? &caller->secret : NULL);
    caller->handshake.identity = caller->identity;
    caller->handshake.ephemeral = noise_key_pair(noise_random_key());
    noise_write(&caller->handshake, PADDING, CALL_PADDING, caller->next.bytes + DATAGRAM_HEADER + 1);
}

static void count_refusal(Caller *caller, DisconnectReason reason)
{
    caller->refusals = reason == caller->refusal ? caller->refusals + 1 : 1;
    caller->refusal = reason;
}

/* A guest that has a password accepts a host that asks for none only on its own networks, where alone such a host would
 * admit it. From anywhere else, that is somebody pretending to be the host. */
bool caller_receive(Caller *caller, const uint8_t *bytes, size_t size, Route route, Admitted *admitted)
{
    if (size < DATAGRAM_HEADER || datagram_id(bytes) != caller->id) return false;
    if (size == REFUSAL_SIZE && bytes[0] == DATAGRAM_REFUSAL && route != ROUTE_RELAY) {
        const DisconnectReason reason = disconnect_reason_of(bytes[DATAGRAM_HEADER]);
        if (caller->has_code ? reason == DISCONNECT_REASON_OLD_CODE
                             : reason == DISCONNECT_REASON_PRIVATE || reason == DISCONNECT_REASON_WRONG_PASSWORD)
            count_refusal(caller, reason);
    }
    uint8_t lock;
    Handshake handshake = caller->handshake;
    if (size != REPLY_SIZE || bytes[0] != DATAGRAM_REPLY || handshake.messages != 1 ||
        !noise_read(&handshake, bytes + DATAGRAM_HEADER, 1, &lock) || lock > LOCK_CODE ||
        caller->has_code != (lock == LOCK_CODE))
        return false;
    if (lock == LOCK_OPEN && *caller->password.text && route != ROUTE_LOCAL) {
        count_refusal(caller, DISCONNECT_REASON_PRIVATE);
        return false;
    }
    if (lock == LOCK_PASSWORD) handshake.shared_secret = stretch(&caller->password, &handshake.remote_identity);
    Datagram proof = datagram_begin(DATAGRAM_PROOF, caller->id, NOISE_THIRD_OVERHEAD);
    if (!noise_write(&handshake, &lock, 0, proof.bytes + DATAGRAM_HEADER)) return false;
    caller->handshake = handshake;
    caller->next = proof;
    caller->refusals = 0;
    *admitted = (Admitted){channel_from(&handshake, caller->id), handshake.remote_identity, (Lock)lock};
    return true;
}
