package dev.terrace.server.internal.access;

import dev.terrace.protocol.internal.LoginKeys;
import dev.terrace.protocol.internal.proto.ByteString;
import dev.terrace.server.game.UserRole;
import dev.terrace.store.internal.Accounts;
import dev.terrace.store.internal.NameClaim;
import dev.terrace.store.internal.NameClaim.Holder;

/**
 * What the store says of a name before any secret is checked.
 *
 * @param keyHash the hash of the guest's key or of the device key, or empty if the name has neither
 * @param admin whether the name is that of an admin's account
 */
record NameStatus(Holder holder, ByteString keyHash, boolean admin) {
    static NameStatus read(Accounts accounts, String name) {
        NameClaim claim = accounts.claimOf(name);
        if (claim == null) {
            return new NameStatus(Holder.NOBODY, ByteString.EMPTY, false);
        }
        Accounts.Account account = claim.holder() == Holder.ACCOUNT ? accounts.find(name) : null;
        ByteString secret = ByteString.fromHex(claim.secret());
        return new NameStatus(
                claim.holder(),
                claim.holder() == Holder.GUEST || secret.isEmpty() ? secret : LoginKeys.hashOf(secret),
                account != null && account.role().equals(UserRole.ADMIN.name()));
    }

    boolean hasDeviceKey() {
        return holder == Holder.ACCOUNT || holder == Holder.AUTHENTICATOR;
    }

    boolean isDeviceKey(ByteString key) {
        return hasDeviceKey() && LoginKeys.areEqual(LoginKeys.hashOf(key), keyHash);
    }
}
