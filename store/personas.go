package store

import (
	"context"
	"database/sql"
)

// Personas implements npc.Store.
func (s *Store) Personas(ctx context.Context) (map[string]string, error) {
	personas := map[string]string{}
	return personas, s.use(ctx, func(db *sql.DB) error {
		rows, err := db.Query("SELECT npc, persona FROM personas")
		type kept struct{ npc, persona string }
		all, err := collect(rows, err, func(rows *sql.Rows) (k kept, err error) {
			err = rows.Scan(&k.npc, &k.persona)
			return k, err
		})
		for _, k := range all {
			personas[k.npc] = k.persona
		}
		return err
	})
}

// KeepPersona implements npc.Store.
func (s *Store) KeepPersona(ctx context.Context, npc, persona string) error {
	return s.write(ctx, func(tx *sql.Tx) error {
		_, err := tx.Exec("REPLACE INTO personas VALUES (?, ?); DELETE FROM personas WHERE persona = ''", npc, persona)
		return err
	})
}
