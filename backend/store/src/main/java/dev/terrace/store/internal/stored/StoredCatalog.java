package dev.terrace.store.internal.stored;

import static dev.terrace.store.internal.stored.Conversions.each;

import dev.terrace.world.tile.TerrainSet;
import dev.terrace.world.tile.TileCatalog;
import java.util.List;

/** A map's tile types and terrain sets. */
record StoredCatalog(List<StoredTileType> types, List<StoredTerrainSet> terrainSets) {
    static StoredCatalog of(TileCatalog catalog) {
        return new StoredCatalog(
                each(catalog.types(), StoredTileType::of), each(catalog.terrainSets(), StoredTerrainSet::of));
    }

    TileCatalog toCatalog() {
        return new TileCatalog(each(types, StoredTileType::toType), each(terrainSets, StoredTerrainSet::toSet));
    }

    record StoredTerrainSet(
            String name, TerrainSet.Kind kind, List<StoredMaterial> materials, List<StoredMember> members) {
        static StoredTerrainSet of(TerrainSet set) {
            return new StoredTerrainSet(
                    set.name(),
                    set.kind(),
                    each(set.materials(), StoredMaterial::of),
                    each(set.members(), StoredMember::of));
        }

        TerrainSet toSet() {
            return new TerrainSet(
                    name, kind, each(materials, StoredMaterial::toMaterial), each(members, StoredMember::toMember));
        }
    }

    record StoredMaterial(String name, int argb, double weight) {
        static StoredMaterial of(TerrainSet.Material material) {
            return new StoredMaterial(material.name(), material.argb(), material.weight());
        }

        TerrainSet.Material toMaterial() {
            return new TerrainSet.Material(name, argb, weight);
        }
    }

    record StoredMember(StoredTile tile, List<Integer> labels, double weight) {
        static StoredMember of(TerrainSet.Member member) {
            return new StoredMember(StoredTile.of(member.tile()), member.labels(), member.weight());
        }

        TerrainSet.Member toMember() {
            return new TerrainSet.Member(tile.toTile(), labels, weight);
        }
    }
}
