#include "engine/net/noise.h"

#include <assert.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>

static const char PROTOCOL_NAME[] = "Noise_XXpsk3_25519_ChaChaPoly_SHA256";

typedef enum { TOKEN_PAYLOAD, TOKEN_E, TOKEN_S, TOKEN_EE, TOKEN_ES, TOKEN_SE, TOKEN_PSK } Token;

/* Each message ends with its payload. */
static const Token PATTERN[3][5] = {{TOKEN_E}, {TOKEN_E, TOKEN_EE, TOKEN_S, TOKEN_ES}, {TOKEN_S, TOKEN_SE, TOKEN_PSK}};

NoiseKey noise_random_key(void)
{
    NoiseKey key;
    if (sodium_init() < 0) abort();
    randombytes_buf(key.bytes, sizeof key);
    return key;
}

KeyPair noise_key_pair(NoiseKey secret)
{
    KeyPair pair = {.secret = secret};
    crypto_scalarmult_base(pair.public_key.bytes, secret.bytes);
    return pair;
}

typedef struct {
    uint8_t bytes[crypto_aead_chacha20poly1305_ietf_NPUBBYTES];
} Nonce;

static Nonce nonce_of(uint64_t counter)
{
    Nonce nonce = {{0}};
    for (int i = 0; i < 8; i++)
        nonce.bytes[4 + i] = (uint8_t)(counter >> 8 * i);
    return nonce;
}

void noise_seal(Sealing sealing, const uint8_t *plain, size_t size, uint8_t *sealed)
{
    crypto_aead_chacha20poly1305_ietf_encrypt(sealed, NULL, plain, size, sealing.header, sealing.header_size, NULL,
                                              nonce_of(sealing.nonce).bytes, sealing.key->bytes);
}

bool noise_open(Sealing sealing, const uint8_t *sealed, size_t size, uint8_t *plain)
{
    return crypto_aead_chacha20poly1305_ietf_decrypt(plain, NULL, NULL, sealed, size + NOISE_TAG_SIZE, sealing.header,
                                                     sealing.header_size, nonce_of(sealing.nonce).bytes,
                                                     sealing.key->bytes) == 0;
}

static void hkdf(NoiseKey chaining_key, const uint8_t *input, size_t size, NoiseKey outputs[], int count)
{
    NoiseKey key;
    uint8_t block[NOISE_KEY_SIZE + 1] = {1};
    crypto_auth_hmacsha256(key.bytes, input, size, chaining_key.bytes);
    for (int i = 0; i < count; i++) {
        crypto_auth_hmacsha256(outputs[i].bytes, block, i == 0 ? 1 : sizeof block, key.bytes);
        memcpy(block, outputs[i].bytes, NOISE_KEY_SIZE);
        block[NOISE_KEY_SIZE] = (uint8_t)(i + 2);
    }
}

static void mix_hash(Handshake *handshake, const uint8_t *bytes, size_t size)
{
    crypto_hash_sha256_state state;
    crypto_hash_sha256_init(&state);
    crypto_hash_sha256_update(&state, handshake->hash.bytes, NOISE_KEY_SIZE);
    crypto_hash_sha256_update(&state, bytes, size);
    crypto_hash_sha256_final(&state, handshake->hash.bytes);
}

/* The specification's MixKey, or its MixKeyAndHash. */
static void mix_key(Handshake *handshake, const NoiseKey *input, bool and_hash)
{
    NoiseKey outputs[3];
    hkdf(handshake->chaining_key, input->bytes, NOISE_KEY_SIZE, outputs, 2 + and_hash);
    handshake->chaining_key = outputs[0];
    if (and_hash) mix_hash(handshake, outputs[1].bytes, NOISE_KEY_SIZE);
    handshake->key = outputs[1 + and_hash];
    handshake->nonce = 0;
}

/* The two flags say which key of each side takes part: its identity, or else its ephemeral one. */
static bool mix_diffie_hellman(Handshake *handshake, bool initiator_identity, bool responder_identity)
{
    const bool own = handshake->is_initiator ? initiator_identity : responder_identity;
    const bool remote = handshake->is_initiator ? responder_identity : initiator_identity;
    NoiseKey shared;
    if (crypto_scalarmult(shared.bytes, (own ? &handshake->identity : &handshake->ephemeral)->secret.bytes,
                          (remote ? &handshake->remote_identity : &handshake->remote_ephemeral)->bytes) != 0)
        return false;
    mix_key(handshake, &shared, false);
    return true;
}

Handshake noise_start(bool is_initiator, const uint8_t *prologue, size_t size)
{
    Handshake handshake = {.is_initiator = is_initiator};
    crypto_hash_sha256(handshake.hash.bytes, (const uint8_t *)PROTOCOL_NAME, strlen(PROTOCOL_NAME));
    handshake.chaining_key = handshake.hash;
    mix_hash(&handshake, prologue, size);
    return handshake;
}

/* In a handshake with a shared secret, every message has a key by the time that it needs one. */
static Sealing next_sealing(Handshake *handshake)
{
    return (Sealing){&handshake->key, handshake->nonce++, handshake->hash.bytes, NOISE_KEY_SIZE};
}

/* Seals `from` into `to`, or opens it. */
static bool seal_or_open(Handshake *handshake, bool writing, const uint8_t *from, size_t size, uint8_t *to)
{
    if (writing)
        noise_seal(next_sealing(handshake), from, size, to);
    else if (!noise_open(next_sealing(handshake), from, size, to))
        return false;
    mix_hash(handshake, writing ? to : from, size + NOISE_TAG_SIZE);
    return true;
}

/* It goes from the payload to the message if `writing`, and otherwise the other way. */
static bool run_pattern(Handshake *handshake, bool writing, const uint8_t *from, size_t payload_size, uint8_t *to)
{
    assert(handshake->messages < 3 && writing == (handshake->is_initiator == (handshake->messages % 2 == 0)));
    Handshake next = *handshake;
    size_t at = 0; /* in the message */
    bool valid = true;
    for (const Token *token = PATTERN[next.messages]; valid && *token != TOKEN_PAYLOAD; token++) {
        if (*token == TOKEN_E) {
            NoiseKey *key = writing ? &next.ephemeral.public_key : &next.remote_ephemeral;
            memcpy(writing ? to + at : key->bytes, writing ? key->bytes : from + at, NOISE_KEY_SIZE);
            mix_hash(&next, key->bytes, NOISE_KEY_SIZE);
            mix_key(&next, key, false);
            at += NOISE_KEY_SIZE;
        } else if (*token == TOKEN_S) {
            valid = seal_or_open(&next, writing, writing ? next.identity.public_key.bytes : from + at, NOISE_KEY_SIZE,
                                 writing ? to + at : next.remote_identity.bytes);
            at += NOISE_KEY_SIZE + NOISE_TAG_SIZE;
        } else if (*token == TOKEN_PSK) {
            mix_key(&next, &next.shared_secret, true);
        } else {
            valid = mix_diffie_hellman(&next, *token == TOKEN_SE, *token == TOKEN_ES);
        }
    }
    if (!valid || !seal_or_open(&next, writing, writing ? from : from + at, payload_size, writing ? to + at : to))
        return false;
    next.messages++;
    *handshake = next;
    return true;
}

bool noise_write(Handshake *handshake, const uint8_t *payload, size_t payload_size, uint8_t *message)
{
    return run_pattern(handshake, true, payload, payload_size, message);
}

bool noise_read(Handshake *handshake, const uint8_t *message, size_t payload_size, uint8_t *payload)
{
    return run_pattern(handshake, false, message, payload_size, payload);
}

void noise_split(const Handshake *handshake, NoiseKey *sending, NoiseKey *receiving)
{
    assert(handshake->messages == 3);
    NoiseKey keys[2];
    hkdf(handshake->chaining_key, handshake->hash.bytes, 0, keys, 2);
    *sending = keys[!handshake->is_initiator];
    *receiving = keys[handshake->is_initiator];
}
