package org.tiltwalk.cli.question;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.tiltwalk.cli.family.Items;

/** Items as records of named cells. No name is repeated, or is one that the output uses for itself. */
final class ItemRecords {
    private final Items items;
    private final List<String> names = new ArrayList<>();

    ItemRecords(Items items, String... reserved) {
        this.items = items;
        Set<String> taken = new HashSet<>(List.of(reserved));
        for (String column : items.columns()) {
            String name = column;
            for (int copy = 2; !taken.add(name); copy++) {
                name = column + "_" + copy;
            }
            names.add(name);
        }
    }

    List<String> names() {
        return names;
    }

    Map<String, Object> of(int number) {
        Map<String, Object> record = new LinkedHashMap<>();
        List<String> cells = items.cells(number);
        for (int column = 0; column < names.size(); column++) {
            record.put(names.get(column), cells.get(column));
        }
        return record;
    }
}
