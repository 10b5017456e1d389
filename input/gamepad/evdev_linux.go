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
	absLastHatX                           = 22
	axisCount                             = 0x40

	btnJoystick, btnLastGamepad       = 0x120, 0x13e
	btnA, btnB, btnC, btnX, btnY      = 0x130, 0x131, 0x132, 0x133, 0x134
	btnTL, btnTR, btnTL2, btnTR2      = 0x136, 0x137, 0x138, 0x139
	btnStart                          = 0x13b
	btnUp, btnDown, btnLeft, btnRight = 0x220, 0x221, 0x222, 0x223
	keyCount                          = 0x300
)

// event is the kernel's struct input_event. Its time is two longs, which nothing here needs.
type event struct {
	Time       [2 * bits.UintSize / 8]byte
	Type, Code uint16
	Value      int32
}

// axis is the kernel's struct input_absinfo.
type axis struct{ Value, Min, Max, Fuzz, Flat, Resolution int32 }

func (a axis) exists() bool { return a.Max > a.Min }

// tilt is from -1 to 1.
func (a axis) tilt() float64 {
	if !a.exists() {
		return 0
	}
	share := (float64(a.Value) - float64(a.Min)) / (float64(a.Max) - float64(a.Min))
	return 2*max(0, min(1, share)) - 1
}

// snapshot is all of a device's axes, and a bit for each of its keys.
type snapshot struct {
	axes [axisCount]axis
	keys [keyCount / bits.UintSize]uint
}

func (s *snapshot) down(code int) bool {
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
	mapping mapping
	state   State
	// pressed has the controls that are down.
	pressed map[string]bool
}

// newDecoder takes a device, and a snapshot from when it was opened.
func newDecoder(d *device, first snapshot) *decoder {
	pad := &decoder{snapshot: first, mapping: mappingFor(d, &first), pressed: map[string]bool{}}
	pad.settle()
	return pad
}

// settle works out the state from the snapshot.
func (d *decoder) settle() {
	// A control is let go later than it is pressed, so that a trigger held halfway drops one bomb.
	const press, letGo = 0.4, 0.15
	tilt := func(control string) float64 { return d.mapping.tilt(control, &d.snapshot) }
	d.state.Move = readStick(d.state.Move, tilt("leftx"), tilt("lefty"))
	d.state.Aim = readStick(d.state.Aim, tilt("rightx"), tilt("righty"))
	d.state.Held = 0
	for control, button := range buttonControls {
		travel := d.mapping.travel(control, &d.snapshot)
		d.pressed[control] = travel > press || d.pressed[control] && travel >= letGo
		if d.pressed[control] {
			d.state.Held |= button
		}
	}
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
