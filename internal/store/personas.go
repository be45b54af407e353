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
		if err != nil {
			return err
		}
		defer rows.Close()
		for rows.Next() {
			var npc, persona string
			if err := rows.Scan(&npc, &persona); err != nil {
				return err
			}
			personas[npc] = persona
		}
		return rows.Err()
	})
}

// KeepPersona implements npc.Store.
func (s *Store) KeepPersona(ctx context.Context, npc, persona string) error {
	return s.write(ctx, func(tx *sql.Tx) error {
		_, err := tx.Exec("REPLACE INTO personas VALUES (?, ?); DELETE FROM personas WHERE persona = ''", npc, persona)
		return err
	})
}
