import * as z from 'zod';
import { image, isAddress, isCidr, props as p } from '../../../kit';
import { application } from '../../application-props';

const macAddress = p.text(
  'six pairs of hexadecimal digits with colons, such as "00:00:5e:00:53:01"',
  /^[\da-f]{2}(?::[\da-f]{2}){5}$/i,
);

const machine = p.group({
  /** Names its Hardware object, and is its host name. */
  hostname: p.dnsName,
  /** The addresses of its network cards. Each card gets the same settings, the IP address included. */
  mac: z.array(macAddress).default([]),
  /** What DHCP offers it. */
  ip: p.group({
    /** Its own address. */
    address: p.ipAddress,
    /** Its default route. */
    gateway: p.ipAddress,
    /** Its network's mask, such as `255.255.255.0`. */
    netmask: p.ipAddress,
    /** The address family, as a number. */
    family: p.count.optional(),
  }),
  /** Its architecture, such as `x86_64` or `aarch64`. Empty text leaves that to Smee. */
  arch: z.string(),
  /** The seconds for which a lease holds. 0 leaves that to Smee. */
  leaseTime: p.count,
  /** It boots through UEFI. */
  uefi: z.boolean(),
  /** The DNS servers that DHCP names. */
  nameServers: z.array(z.string()).default([]),
  /** The NTP servers that DHCP names. */
  timeServers: z.array(z.string()).default([]),
});

const source = p.text('an address, or a range such as "192.0.2.0/24"', (value) => isAddress(value) || isCidr(value));

export const bootboxProps = p.group({
  ...application,
  /** The domain below which it is `bootbox`. By default the tenant's. */
  host: p.dnsName.optional(),
  /** The addresses and ranges that may fetch the boot files, or `'anywhere'`. */
  allowFrom: z.union([z.literal('anywhere'), z.array(source)]).default([]),
  /** The machines that boot from the network. */
  machines: z.array(machine).default([]),
  /** Matchbox's image, which holds Talos: a whole reference, or the parts of the pin to replace. */
  image,
  ...p.workload,
});

export interface BootboxProps extends z.input<typeof bootboxProps> {}
export type BootboxConfig = z.output<typeof bootboxProps>;
export type Machine = z.output<typeof machine>;
