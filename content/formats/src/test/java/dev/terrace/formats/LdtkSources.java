package dev.terrace.formats;

/** The parts of small LDtk projects, as JSON with single quotes. Cells are 16 pixels. */
final class LdtkSources {
    static final String TILESET =
            "{'uid':7,'identifier':'Land','relPath':'land.png','pxWid':64,'pxHei':32,'tileGridSize':16}";
    static final String TILES = definition(1, "Tiles", "Art", "'tilesetDefUid':7");
    static final String ENTITIES = definition(3, "Entities", "Things", "'gridSize':16");

    private LdtkSources() {}

    static String json(String text) {
        return text.replace('\'', '"');
    }

    /** Later members replace earlier ones, so {@code more} can change any. */
    static String project(String layers, String levels, String more) {
        return json("{'defaultGridSize':16,'worldLayout':'Free','worlds':[],'levels':[" + levels
                + "],'defs':{'layers':[" + layers + "],'tilesets':[" + TILESET + "]" + more + "}}");
    }

    static String definition(int uid, String type, String name, String more) {
        return "{'uid':" + uid + ",'__type':'" + type + "','identifier':'" + name + "','gridSize':16," + more + "}";
    }

    /** A level of four by two cells. */
    static String level(String more, String... layers) {
        return "{'identifier':'Hall','worldX':0,'worldY':0,'pxWid':64,'pxHei':32,'layerInstances':["
                + String.join(",", layers) + "]" + (more.isEmpty() ? "" : "," + more) + "}";
    }

    static String layer(int uid, String type, String more) {
        return "{'layerDefUid':" + uid + ",'__type':'" + type + "','__gridSize':16,'__cWid':4,'__cHei':2," + more + "}";
    }

    static String tiles(String... tiles) {
        return layer(1, "Tiles", "'__tilesetDefUid':7,'gridTiles':[" + String.join(",", tiles) + "]");
    }

    static String tile(int xPx, int yPx, String more) {
        return "{'px':[" + xPx + "," + yPx + "],'src':[16,0],'t':1" + (more.isEmpty() ? "" : "," + more) + "}";
    }

    static String entity(String kind, int xPx, int yPx, String more) {
        return "{'__identifier':'" + kind + "','defUid':9,'px':[" + xPx + "," + yPx + "],'width':16,'height':16," + more
                + "}";
    }

    static String field(String name, String type, String value) {
        return "{'__identifier':'" + name + "','__type':'" + type + "','__value':" + value + "}";
    }
}
