package files

import (
	"os"
	"slices"

	"golang.org/x/sys/unix"
)

// copyAccessList keeps what setfacl has granted.
func copyAccessList(file *os.File, oldPath string) error {
	const attribute = "system.posix_acl_access"
	list := make([]byte, 4096)
	size, err := unix.Getxattr(oldPath, attribute, list)
	if err != nil {
		return nil //nolint:nilerr // it has none
	}
	return unix.Fsetxattr(int(file.Fd()), attribute, list[:size], 0)
}

// networkTypes are the file systems that several machines can mount at once. FUSE is among them for sshfs and the like.
var networkTypes = []uint32{
	unix.NFS_SUPER_MAGIC, unix.SMB_SUPER_MAGIC, unix.SMB2_SUPER_MAGIC, unix.CIFS_SUPER_MAGIC, unix.NCP_SUPER_MAGIC,
	unix.V9FS_MAGIC, unix.CEPH_SUPER_MAGIC, unix.AFS_SUPER_MAGIC, unix.AFS_FS_MAGIC, unix.CODA_SUPER_MAGIC,
	unix.OCFS2_SUPER_MAGIC, unix.FUSE_SUPER_MAGIC,
	0x01161970, // GFS2
	0x0bd00bd0, // Lustre
	0x786f4256, // VirtualBox's shared folders
}

// IsOnNetwork reports whether other machines may use a folder too.
func IsOnNetwork(folder string) bool {
	var system unix.Statfs_t
	return unix.Statfs(folder, &system) == nil && slices.Contains(networkTypes, uint32(system.Type))
}
