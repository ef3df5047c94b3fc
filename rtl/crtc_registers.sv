// The CRTC's registers, and the write that this character has had. The outputs already hold one made on this clock.
// R10 and R11 shape the cursor and cannot be read, so nothing stores them.
module crtc_registers (
  input  logic        clk_i,
  input  logic        rst_ni,
  input  logic        char_en_i,
  input  logic        select_i,
  input  logic        write_i,
  input  logic        late_i,
  input  logic [7:0]  data_i,
  output logic [4:0]  index_o,
  output logic [7:0]  r0_o,              // characters in a line - 1
  output logic [7:0]  r1_o,              // characters displayed
  output logic [7:0]  r2_o,              // HSYNC position
  output logic [3:0]  r3l_o,             // HSYNC characters
  output logic [3:0]  r3h_o,             // VSYNC lines
  output logic [6:0]  r4_o,              // rows - 1
  output logic [4:0]  r5_o,              // adjust lines
  output logic [6:0]  r6_o,              // rows displayed
  output logic [6:0]  r7_o,              // VSYNC row
  output logic [1:0]  skew_o,            // R8
  output logic [1:0]  interlace_o,       // R8
  output logic [4:0]  r9_o,              // lines in a row - 1
  output logic [13:0] start_address_o,   // R12, R13
  output logic [13:0] cursor_address_o,  // R14, R15

  // Until the character ends.
  output logic        written_o,         // one of R0 to R9
  output logic        late_o,            // HSYNC and R1 had already acted
  output logic        wrote_r2_o,
  output logic        wrote_r3_o,
  output logic        wrote_r4_o,
  output logic        wrote_r7_o,
  output logic        wrote_r9_o,
  output logic [7:0]  r0_was_o,
  output logic [7:0]  r1_was_o,
  output logic [3:0]  r3l_was_o,
  output logic [6:0]  r4_was_o,
  output logic [4:0]  r5_was_o,
  output logic [6:0]  r6_was_o,
  output logic [1:0]  skew_was_o,
  output logic [1:0]  interlace_was_o,
  output logic [4:0]  r9_was_o
);
  logic [4:0] index_q;
  logic [7:0] r0_q, r1_q, r2_q, r3_q, r13_q, r15_q;
  logic [6:0] r4_q, r6_q, r7_q;
  logic [5:0] r12_q, r14_q;
  logic [4:0] r5_q, r9_q;
  logic [1:0] skew_q, interlace_q;

  logic [7:0] r3_d, r13_d;
  logic [5:0] r12_d;

  logic [9:0] wrote, wrote_q;  // bit n: Rn
  logic [7:0] was, was_q;      // what it held
  logic late_q;

  always_comb begin
    r0_o        = r0_q;
    r1_o        = r1_q;
    r2_o        = r2_q;
    r3_d        = r3_q;
    r4_o        = r4_q;
    r5_o        = r5_q;
    r6_o        = r6_q;
    r7_o        = r7_q;
    skew_o      = skew_q;
    interlace_o = interlace_q;
    r9_o        = r9_q;
    r12_d       = r12_q;
    r13_d       = r13_q;
    wrote       = wrote_q;
    was         = was_q;
    late_o      = late_q;
    if (write_i) begin
      wrote  = 10'd1 << index_q;
      late_o = late_i;
      case (index_q)
        5'd0:  {was, r0_o} = {r0_q, data_i};
        5'd1:  {was, r1_o} = {r1_q, data_i};
        5'd2:  r2_o = data_i;
        5'd3:  {was, r3_d} = {r3_q, data_i};
        5'd4:  {was, r4_o} = {8'(r4_q), data_i[6:0]};
        5'd5:  {was, r5_o} = {8'(r5_q), data_i[4:0]};
        5'd6:  {was, r6_o} = {8'(r6_q), data_i[6:0]};
        5'd7:  r7_o = data_i[6:0];
        5'd8:  {was, skew_o, interlace_o} = {8'({skew_q, interlace_q}), data_i[5:4], data_i[1:0]};
        5'd9:  {was, r9_o} = {8'(r9_q), data_i[4:0]};
        5'd12: r12_d = data_i[5:0];
        5'd13: r13_d = data_i;
        default: ;
      endcase
    end
  end

  assign index_o          = index_q;
  assign {r3h_o, r3l_o}   = r3_d;
  assign start_address_o  = {r12_d, r13_d};
  assign cursor_address_o = {r14_q, r15_q};

  assign written_o       = |wrote;
  assign wrote_r2_o      = wrote[2];
  assign wrote_r3_o      = wrote[3];
  assign wrote_r4_o      = wrote[4];
  assign wrote_r7_o      = wrote[7];
  assign wrote_r9_o      = wrote[9];
  assign r0_was_o        = wrote[0] ? was : r0_o;
  assign r1_was_o        = wrote[1] ? was : r1_o;
  assign r3l_was_o       = wrote[3] ? was[3:0] : r3l_o;
  assign r4_was_o        = wrote[4] ? was[6:0] : r4_o;
  assign r5_was_o        = wrote[5] ? was[4:0] : r5_o;
  assign r6_was_o        = wrote[6] ? was[6:0] : r6_o;
  assign skew_was_o      = wrote[8] ? was[3:2] : skew_o;
  assign interlace_was_o = wrote[8] ? was[1:0] : interlace_o;
  assign r9_was_o        = wrote[9] ? was[4:0] : r9_o;

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      index_q <= 5'd0;
      wrote_q <= 10'd0;
    end else begin
      if (select_i) index_q <= data_i[4:0];
      wrote_q <= char_en_i ? 10'd0 : wrote;
    end
  end

  // As on the chip, reset leaves the registers alone.
  always_ff @(posedge clk_i) begin
    if (write_i) begin
      was_q       <= was;
      late_q      <= late_i;
      r0_q        <= r0_o;
      r1_q        <= r1_o;
      r2_q        <= r2_o;
      r3_q        <= r3_d;
      r4_q        <= r4_o;
      r5_q        <= r5_o;
      r6_q        <= r6_o;
      r7_q        <= r7_o;
      skew_q      <= skew_o;
      interlace_q <= interlace_o;
      r9_q        <= r9_o;
      r12_q       <= r12_d;
      r13_q       <= r13_d;
      if (index_q == 5'd14) r14_q <= data_i[5:0];
      if (index_q == 5'd15) r15_q <= data_i;
    end
  end
endmodule
