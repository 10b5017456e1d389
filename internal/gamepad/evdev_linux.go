package gamepad

import (
	"bufio"
	"encoding/binary"
	"io"
	"math/bits"
	"os"
	"unsafe"

	"golang.org/x/sys/unix"
)

// The codes of linux/input-event-codes.h.
const (
	synReport, synDropped = 0, 3

	absX, absY, absZ, absRX, absRY, absRZ = 0, 1, 2, 3, 4, 5
	absGas, absBrake                      = 9, 10
	absHatX, absHatY                      = 16, 17
	axisCount                             = absHatY + 1

	btnA, btnB, btnX, btnY            = 0x130, 0x131, 0x133, 0x134
	btnTL, btnTR, btnTL2, btnTR2      = 0x136, 0x137, 0x138, 0x139
	btnStart                          = 0x13b
	btnUp, btnDown, btnLeft, btnRight = 0x220, 0x221, 0x222, 0x223
	keyCount                          = 0x300
)

var buttonCodes = map[uint16]Buttons{
	btnA: A, btnB: B, btnX: X, btnY: Y, btnStart: Start,
	btnTL: LeftShoulder, btnTL2: LeftShoulder, btnTR: RightShoulder, btnTR2: RightShoulder,
	btnUp: Up, btnDown: Down, btnLeft: Left, btnRight: Right,
}

// event is the kernel's struct input_event. Its time is two longs, which nothing here needs.
type event struct {
	Time       [2 * bits.UintSize / 8]byte
	Type, Code uint16
	Value      int32
}

// axis is the kernel's struct input_absinfo.
type axis struct{ Value, Min, Max, Fuzz, Flat, Resolution int32 }

func (a axis) exists() bool { return a.Max > a.Min }

// share is from 0 to 1.
func (a axis) share() float64 {
	if !a.exists() {
		return 0
	}
	return max(0, min(1, (float64(a.Value)-float64(a.Min))/(float64(a.Max)-float64(a.Min))))
}

// tilt is from -1 to 1.
func (a axis) tilt() float64 {
	if !a.exists() {
		return 0
	}
	return 2*a.share() - 1
}

// snapshot is all of a device's axes, and a bit for each of its keys.
type snapshot struct {
	axes [axisCount]axis
	keys [keyCount / bits.UintSize]uint
}

func (s *snapshot) down(code uint16) bool {
	return s.keys[code/bits.UintSize]>>(code%bits.UintSize)&1 != 0
}

// apply ignores the codes that no pad has a use for.
func (s *snapshot) apply(e event) {
	switch {
	case e.Type == unix.EV_ABS && e.Code < axisCount:
		s.axes[e.Code].Value = e.Value
	case e.Type == unix.EV_KEY && e.Code < keyCount:
		word, bit := &s.keys[e.Code/bits.UintSize], uint(1)<<(e.Code%bits.UintSize)
		*word &^= bit
		if e.Value != 0 {
			*word |= bit
		}
	}
}

// askKernel takes a snapshot with EVIOCGABS and EVIOCGKEY.
func askKernel(device *os.File) (snapshot, error) {
	const getKeys, getFirstAxis = 0x18, 0x40
	var s snapshot
	for code := range s.axes {
		err := readIoctl(device, getFirstAxis+uintptr(code), unsafe.Pointer(&s.axes[code]), unsafe.Sizeof(axis{}))
		if err != nil {
			return s, err
		}
	}
	err := readIoctl(device, getKeys, unsafe.Pointer(&s.keys), unsafe.Sizeof(s.keys))
	return s, err
}

// readRequest is the kernel's _IOR('E', number, size).
func readRequest(number, size uintptr) uintptr {
	// The bits that mean "read" depend on the CPU, so they are taken from a request that is known.
	const read = unix.RTC_RD_TIME & 0xe0000000
	return read | size<<16 | 'E'<<8 | number
}

// readIoctl does not use Fd, after which closing the file might not end a read.
func readIoctl(device *os.File, number uintptr, into unsafe.Pointer, size uintptr) error {
	conn, err := device.SyscallConn()
	if err != nil {
		return err
	}
	var errno unix.Errno
	err = conn.Control(func(fd uintptr) {
		_, _, errno = unix.Syscall(unix.SYS_IOCTL, fd, readRequest(number, size), uintptr(into))
	})
	if errno != 0 {
		return errno
	}
	return err
}

// decoder follows one device's events.
type decoder struct {
	snapshot
	state State
	// pulled has the shoulder of each analogue trigger that is down.
	pulled Buttons
}

// settle works out the state from the snapshot.
func (d *decoder) settle() {
	aimX, aimY, leftTrigger, rightTrigger := absRX, absRY, absZ, absRZ
	if !d.axes[absRX].exists() {
		// Bluetooth and Android pads have their right stick where others have triggers.
		aimX, aimY, leftTrigger, rightTrigger = absZ, absRZ, absBrake, absGas
	}
	d.state.Move = moveStick(d.state.Move, d.axes[absX].tilt(), d.axes[absY].tilt())
	d.state.Aim = aimStick(d.state.Aim, d.axes[aimX].tilt(), d.axes[aimY].tilt())
	d.followTrigger(LeftShoulder, d.axes[leftTrigger])
	d.followTrigger(RightShoulder, d.axes[rightTrigger])
	held := d.pulled | hat(d.axes[absHatX], Left, Right) | hat(d.axes[absHatY], Up, Down)
	for code, button := range buttonCodes {
		if d.down(code) {
			held |= button
		}
	}
	d.state.Held = held
}

// followTrigger lets go later than it pulls, so that a trigger held halfway drops one bomb.
func (d *decoder) followTrigger(shoulder Buttons, trigger axis) {
	const pull, letGo = 0.4, 0.15
	if trigger.share() > pull {
		d.pulled |= shoulder
	} else if trigger.share() < letGo {
		d.pulled &^= shoulder
	}
}

func hat(a axis, negative, positive Buttons) Buttons {
	switch {
	case a.Value < 0:
		return negative
	case a.Value > 0:
		return positive
	}
	return 0
}

// follow calls changed with each new state, until the events end. If the kernel has dropped some, it calls ask.
func (d *decoder) follow(events io.Reader, ask func() (snapshot, error), changed func(State)) {
	buffered := bufio.NewReader(events)
	dropped := false
	for {
		var e event
		err := binary.Read(buffered, binary.NativeEndian, &e)
		if err != nil {
			return
		}
		d.apply(e)
		dropped = dropped || e.Type == unix.EV_SYN && e.Code == synDropped
		if e.Type != unix.EV_SYN || e.Code != synReport {
			continue
		}
		if dropped {
			dropped = false
			d.snapshot, err = ask()
			if err != nil {
				return
			}
		}
		before := d.state
		d.settle()
		if d.state != before {
			changed(d.state)
		}
	}
}
